Each file has its own copy of a kernel template, which uses that file's variables. An H100 prints the same with nvcc 13.

  $ cat > read.cuh <<'END'
  > #include <stdio.h>
  > static __constant__ int setting;
  > template <class T> __global__ void read_setting(T *out) { *out = setting; }
  > static void show(int *out, int value)
  > {
  >     cudaMemcpyToSymbol(setting, &value, sizeof value);
  >     read_setting<<<1, 1>>>(out);
  >     cudaDeviceSynchronize();
  >     printf("%d\n", *out);
  > }
  > END
  $ cat > main.cu <<'END'
  > #include "read.cuh"
  > void other(int *out);
  > int main()
  > {
  >     int *out;
  >     cudaMallocManaged(&out, sizeof *out);
  >     show(out, 1);
  >     other(out);
  > }
  > END
  $ cat > other.cu <<'END'
  > #include "read.cuh"
  > void other(int *out) { show(out, 2); }
  > END
  $ for option in -O2 -G; do warpcc $option main.cu other.cu -o app && ./app; done
  1
  2
  1
  2

Older toolkits let the linker choose one copy.

  $ warpcc -static-global-template-stub=false main.cu other.cu -o app && ./app
  1
  1

Code from their time may launch an instance that only another file has, which works without that option.

  $ cat > declares.cu <<'END'
  > #include <stdio.h>
  > template <class T> __global__ void read_setting(T *out);
  > void other(int *out)
  > {
  >     *out = 0;
  >     cudaError_t error = cudaFuncSetAttribute(read_setting<int>, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  >     read_setting<<<1, 1, 65536>>>(out);
  >     cudaDeviceSynchronize();
  >     printf("%d %d\n", error, *out);
  > }
  > END
  $ warpcc -w -O2 main.cu declares.cu -o app && ./app
  1
  0 1
