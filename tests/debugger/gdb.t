  $ . "$TESTDIR/debuggers.sh"; cp "$TESTDIR/tour.cu" .; warpcc -g -G tour.cu -o tour

A breakpoint for one thread, and all that it can see.

  $ in_gdb tour <<'END'
  > break tour.cu:33 if threadIdx.x == 37 && blockIdx.x == 1
  > run
  > print pair
  > print threadIdx
  > print blockIdx
  > print blockDim
  > print gridDim
  > print warpSize
  > print scales
  > print visits
  > next
  > next
  > next
  > next
  > print t
  > print tile[60]@4
  > print pool::pairs[63]
  > step
  > next
  > next
  > next
  > next
  > next
  > next
  > next
  > print t
  > step
  > step
  > next
  > info locals
  > backtrace
  > END
  hit Breakpoint 1, tour (out=..., pair=...) at tour.cu:33
  33     int t = threadIdx.x;
  {count = 5, weight = 6}
  {x = 37, y = 0, z = 0}
  {x = 1, y = 0, z = 0}
  {x = 64, y = 1, z = 1}
  {x = 2, y = 1, z = 1}
  32
  {1.5, 2.5}
  71
  34     tile[t] = t * scales[0] + blockIdx.x;
  35     pool::pairs[t] = {t, 0.5F};
  36     __syncthreads();
  37     float v = fabsf(tile[63 - t]);
  37
  {91, 92.5, 94, 95.5}
  {count = 63, weight = 0.5}
  38     for (int trip = 0; trip < 2; trip++) {
  39         v += __shfl_xor_sync(0xffffffff, v, 1);
  40         __syncthreads();
  38     for (int trip = 0; trip < 2; trip++) {
  39         v += __shfl_xor_sync(0xffffffff, v, 1);
  40         __syncthreads();
  38     for (int trip = 0; trip < 2; trip++) {
  42     out[t] = blend(v, pair.count);
  37
  blend (value=..., extra=...) at tour.cu:25
  25     float mixed = twice(value) + extra;
  twice (x=...) at tour.cu:19
  19     float doubled = 2 * x;
  20     return doubled;
  doubled = 326
  #0  twice (x=...) at tour.cu:20
  #1  blend (value=..., extra=...) at tour.cu:25
  #2  tour (out=..., pair=...) at tour.cu:42
  #3  debugged_fiber_main ()
  #4  begin ()

A watchpoint outlives the thread that it was set in. A kernel's name stands for the kernel alone, and in host code the
name of a device variable shows that variable.

  $ in_gdb tour <<'END'
  > tbreak tour
  > run
  > watch tile[40]
  > continue
  > print threadIdx.x
  > continue
  > print blockIdx.x
  > delete
  > tbreak 68
  > continue
  > print visits
  > END
  hit Temporary breakpoint 1, tour (out=..., pair=...) at tour.cu:33
  33     int t = threadIdx.x;
  Hardware watchpoint 2: tile[40]
  hit Hardware watchpoint 2: tile[40]
  Old value = 0
  New value = 60
  tour (out=..., pair=...) at tour.cu:35
  35     pool::pairs[t] = {t, 0.5F};
  40
  hit Hardware watchpoint 2: tile[40]
  Old value = 60
  New value = 61
  tour (out=..., pair=...) at tour.cu:35
  35     pool::pairs[t] = {t, 0.5F};
  1
  about to check
  hit Temporary breakpoint 3, main (count=..., arguments=...) at tour.cu:68
  68     fprintf(stderr, "%s\n", cudaGetErrorName(error));
  135

Failures stop at their line, and the program can go on from there. What a kernel prints appears at once.

  $ printf 'run assert\nprint threadIdx\nprint spare[2]\ncontinue\n' | in_gdb tour
  tour.cu:52: void finish(float *, char): block: [0,0,0], thread: [3,0,0] Assertion `failure != 'a' || threadIdx.x < 3` failed.
  received signal SIGTRAP, Trace/breakpoint trap.
  finish (out=..., failure=...) at tour.cu:52
  52     assert(failure != 'a' || threadIdx.x < 3);
  {x = 3, y = 0, z = 0}
  739
  tour.cu:52: void finish(float *, char): block: [0,0,0], thread: [3,1,0] Assertion `failure != 'a' || threadIdx.x < 3` failed.
  about to check
  cudaErrorAssert
  $ printf 'run fault\nprint threadIdx\ncontinue\n' | in_gdb tour
  received signal SIGSEGV, Segmentation fault.
  finish (out=..., failure=...) at tour.cu:54
  54         out[1LL << 32] = 0;
  {x = 3, y = 0, z = 0}
  warpcc: kernel 'finish' accessed illegal address thread (3,0,0) of block (0,0,0)
  cudaErrorIllegalAddress

The script.

  $ in_gdb -iex "source $scripts/warpcc_gdb.py" tour <<'END'
  > break tour.cu:27 if threadIdx.x == 58 && blockIdx.x == 0
  > run poll
  > cuda threads
  > cuda lanes mixed
  > cuda thread 60
  > print threadIdx.x
  > up
  > print t
  > cuda lanes t / 2
  > python min(gdb.selected_inferior().threads(), key=lambda each: each.num).switch()
  > cuda thread
  > print threadIdx.x
  > cuda thread 61
  > continue
  > END
  hit Breakpoint 1, blend (value=..., extra=...) at tour.cu:27
  27     return mixed;
  block (0,0,0)
    (0,0,0)-(57,0,0)     exited
  * (58,0,0)             running, tour.cu:27
    (59,0,0)-(63,0,0)    at a barrier, tour.cu:26
   0-25: <exited>
  26-27: 59
  28-29: 35
  30-31: 11
  thread (60,0,0) of block (0,0,0): at a barrier, tour.cu:26
  60
  #2  tour (out=..., pair=...) at tour.cu:42
  42     out[t] = blend(v, pair.count);
  60
   0-25: <exited>
  26-27: 29
  28-29: 30
  30-31: 31
  thread (58,0,0) of block (0,0,0): running, tour.cu:27
  58
  thread (61,0,0) of block (0,0,0): at a barrier, tour.cu:26
  about to check
  cudaSuccess
  $ in_gdb -iex "source $scripts/warpcc_gdb.py" tour <<'END'
  > break tour.cu:50
  > run
  > cuda threads
  > cuda thread 3,1
  > END
  hit Breakpoint 1, finish (out=..., failure=...) at tour.cu:50
  50     if (threadIdx.x == 2 && threadIdx.y == 1)
  block (0,0,0)
  * (0,0,0)              running, tour.cu:50
    (1,0,0)-(3,1,0)      not started
  thread (3,1,0) has not started
  $ echo cuda threads | in_gdb -iex "source $scripts/warpcc_gdb.py" tour
  the program is not stopped in a kernel that was built with -G
