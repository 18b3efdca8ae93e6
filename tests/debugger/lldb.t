  $ . "$TESTDIR/debuggers.sh"; cp "$TESTDIR/tour.cu" .; warpcc -g -G tour.cu -o tour

A breakpoint for one thread, and all that it can see. lldb steps an OS thread, and gives up the step if that meets a
breakpoint whose condition is false, so the stepped thread must not share one with its neighbours.

  $ in_lldb tour <<'END'
  > breakpoint set --file tour.cu --line 33 --condition 'threadIdx.x == 37 && blockIdx.x == 0'
  > run
  > print pair
  > print threadIdx
  > print blockDim
  > print scales[1]
  > print visits
  > next
  > next
  > next
  > next
  > print t
  > print tile[63]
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
  > next
  > next
  > print mixed
  > bt 2
  > breakpoint delete 1
  > up
  > watchpoint set expression --size 4 -- &tile[40]
  > continue
  > print threadIdx.x
  > print blockIdx.x
  > END
  #0 tour tour.cu:33
  (Pair)  (count = 5, weight = 6)
  (uint3)  (x = 37, y = 0, z = 0)
  (uint3)  (x = 64, y = 1, z = 1)
  (float) 2.5
  (int) 7
  #0 tour tour.cu:34
  #0 tour tour.cu:35
  #0 tour tour.cu:36
  #0 tour tour.cu:37
  (int) 37
  (float) 94.5
  (Pair)  (count = 63, weight = 0.5)
  #0 tour tour.cu:38
  #0 tour tour.cu:39
  #0 tour tour.cu:40
  #0 tour tour.cu:38
  #0 tour tour.cu:39
  #0 tour tour.cu:40
  #0 tour tour.cu:38
  #0 tour tour.cu:42
  (int) 37
  #0 blend tour.cu:25
  #0 blend tour.cu:26
  #0 blend tour.cu:27
  (float) 323
  #0 blend tour.cu:27
  #1 tour tour.cu:42
  1 breakpoints deleted; 0 breakpoint locations disabled.
  #1 tour tour.cu:42
  watchpoint 1
  #0 tour tour.cu:35
  (unsigned int) 40
  (unsigned int) 1

Failures stop at their line.

  $ echo | in_lldb -o run -k 'print threadIdx' -k 'print spare[2]' -k kill tour assert
  tour.cu:52: void finish(float *, char): block: [0,0,0], thread: [3,0,0] Assertion `failure != 'a' || threadIdx.x < 3` failed.
  signal SIGTRAP
  #0 finish tour.cu:52
  (uint3)  (x = 3, y = 0, z = 0)
  (float) 739
  $ echo | in_lldb -o run -k 'print threadIdx' -k kill tour fault
  signal SIGSEGV: address not mapped to object (fault address=)
  #0 finish tour.cu:54
  (uint3)  (x = 3, y = 0, z = 0)

The script. The kernel runs on a worker, and the host's thread is selected now and then: by lldb after a step, and by the user.

  $ in_lldb -O "command script import '$scripts/warpcc_lldb.py'" tour <<'END'
  > breakpoint set --file tour.cu --line 27 --condition 'threadIdx.x == 58 && blockIdx.x == 0'
  > run poll
  > cuda threads
  > cuda lanes mixed
  > cuda thread 60
  > print threadIdx.x
  > up
  > print t
  > next
  > print threadIdx.x
  > cuda thread 64
  > cuda thread 59
  > script lldb.process.SetSelectedThreadByIndexID(1)
  > cuda thread 61
  > continue
  > END
  #0 blend tour.cu:27
  block (0,0,0)
    (0,0,0)-(57,0,0)     exited
  * (58,0,0)             running, tour.cu:27
    (59,0,0)-(63,0,0)    at a barrier, tour.cu:26
   0-25: <exited>
  26-27: 59
  28-29: 35
  30-31: 11
  thread (60,0,0) of block (0,0,0): at a barrier, tour.cu:26
  (unsigned int) 60
  #2 tour tour.cu:42
  (int) 60
  only the running thread can step, so it is shown again
  #0 blend tour.cu:27
  (unsigned int) 58
  error: there is no thread (64,0,0) in a block of (64,1,1)
  thread (59,0,0) of block (0,0,0): at a barrier, tour.cu:26
  True
  thread (61,0,0) of block (0,0,0): at a barrier, tour.cu:26
  about to check
  cudaSuccess
