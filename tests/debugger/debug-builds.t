Under -G, blocks run in order however many cores there are.

  $ warpcc -G "$TESTDIR/order.cu" -o order; WARPCC_THREADS=8 ./order
  in the order of their indices

Lockstep without `volatile` gives what it does when optimised.

  $ warpcc -G "$TESTDIR/../programs/legacy-plain-lockstep.cu" -run

One block runs at a time, but blocks that wait for each other, or for their children, give way.

  $ warpcc -G -arch=sm_80 "$TESTDIR/../programs/lang-grid-barrier.cu" -run > /dev/null
  $ warpcc -G -arch=sm_80 -rdc=true "$TESTDIR/../programs/api-child-waits.cu" -run
  hello, world
  warpcc: kernel 'fail' trapped in thread (0,0,0) of block (0,0,0)
  results: 55 128000 1 12800 69
  cudaDeviceSynchronize() -> cudaErrorLaunchFailure

With separate compilation, every file sees the running thread.

  $ . "$TESTDIR/debuggers.sh"
  $ printf '__device__ int plus_one(int x)\n{\n    return x + 1;\n}\n' > callee.cu
  $ echo '__device__ int plus_one(int); __global__ void k() { plus_one(threadIdx.x); }
  > int main() { k<<<1, 8>>>(); cudaDeviceSynchronize(); }' > caller.cu
  $ warpcc -g -G -rdc=true callee.cu caller.cu -o linked
  $ printf 'break plus_one if threadIdx.x == 5\nrun\nprint x\n' | in_gdb linked
  hit Breakpoint 1, plus_one (x=...) at callee.cu:3
  3     return x + 1;
  5
