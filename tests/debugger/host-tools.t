The example, and a copy that reads one number too many.

  $ cp "$TESTDIR/../../examples/block_sum.cu" good.cu; sed 's/i < count ?/i <= count ?/' good.cu > bad.cu

AddressSanitizer checks kernels too, against the exact size of each allocation.

  $ warpcc -Xcompiler -fsanitize=address good.cu -run
  4950
  $ warpcc -g -Xcompiler -fsanitize=address bad.cu -run 2>&1 | grep -oE 'heap-buffer-overflow on|bad.cu:[0-9]+$|[0-9]+-byte region'
  heap-buffer-overflow on
  bad.cu:10
  400-byte region
  bad.cu:24

It has nothing to say of threads that exit early or fail.

  $ warpcc -Xcompiler -fsanitize=address "$TESTDIR/tour.cu" -o tour; ./tour assert 2>&1 | grep -v Assertion
  about to check
  cudaErrorAssert

Valgrind finds nothing wrong with fibers or workers, but sees the same overrun, and shared memory that was never set.

  $ warpcc -g -lineinfo good.cu -o good; valgrind -q --leak-check=full ./good
  4950
  $ sed -i 's/^    part.threadIdx.x. = /    if (threadIdx.x != 1) &/' bad.cu; warpcc -g -lineinfo bad.cu -o bad
  $ valgrind -q ./bad 2>&1 | grep -oE 'Invalid read|bad.cu:[0-9]+|after a block of size [0-9]+|uninitialised value' | awk '!seen[$0]++'
  Invalid read
  bad.cu:10
  after a block of size 400
  bad.cu:24
  uninitialised value
  bad.cu:31

Coverage counts the threads that run each line, on the vector engine too.

  $ echo '__device__ int unused() { return 1; }' >> good.cu
  $ warpcc -Xcompiler --coverage good.cu -o covered -run
  4950
  $ "$LLVM_BIN/llvm-cov" gcov --stdout covered-good.device.gcda | grep -v ' -:' | cut -c 1-60
        128:    6:__global__ void block_sum(const int *numbers
        128:    9:    int i = blockIdx.x * threads + threadIdx
        128:   10:    part[threadIdx.x] = i < count ? numbers[
        896:   11:    for (int half = threads / 2; half > 0; h
        768:   12:        __syncthreads();
        768:   13:        if (threadIdx.x < half)
        126:   14:            part[threadIdx.x] += part[thread
        768:   15:    }
        128:   16:    if (threadIdx.x == 0)
          2:   17:        atomicAdd(total, part[0]);
        128:   18:}
      #####:   35:__device__ int unused() { return 1; }
  $ gcovr --gcov-executable "$LLVM_BIN/llvm-cov gcov" | grep good.cu
  good.cu                                       26      25    96%   35

With -lineinfo, a profiler finds the user's lines in vector code, also where those call maths functions.

  $ cat > hot.cu <<'END'
  > __global__ void hot(float *x) {
  >     float sum = 0;
  >     for (int i = 0; i < 20000; i++)
  >         sum += sinf(x[threadIdx.x] * i);
  >     x[threadIdx.x] = sum;
  > }
  > int main() { float *x; cudaMalloc(&x, 1024); hot<<<16, 256>>>(x); return cudaDeviceSynchronize(); }
  > END
  $ warpcc -lineinfo hot.cu -o hot
  $ perf record --quiet --event cpu-clock:u --output samples ./hot || exit 80
  $ perf report --input samples --stdio --quiet --dsos hot --sort srcline | awk '{ print $2; exit }'
  hot.cu:4
