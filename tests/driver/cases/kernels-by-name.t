A C or C++ file can name a kernel, as it can with nvcc.

  $ cat > kernels.cu <<'END'
  > #include <stdio.h>
  > extern "C" __global__ void for_c() { printf("for C\n"); }
  > namespace v2 { __global__ void twice(int value) { printf("%d\n", 2 * value); } }
  > END
  $ cat > from_c.c <<'END'
  > #include <cuda_runtime.h>
  > void for_c(void);
  > void from_c(void) { cudaLaunchKernel((void *)for_c, (dim3){1, 1, 1}, (dim3){1, 1, 1}, 0, 0, 0); }
  > END
  $ cat > main.cpp <<'END'
  > #include <cuda_runtime.h>
  > extern "C" void from_c();
  > namespace v2 { __global__ void twice(int value); }
  > int main()
  > {
  >     int value = 21;
  >     void *arguments[] = {&value};
  >     from_c();
  >     return cudaLaunchKernel((void *)v2::twice, 1, 1, arguments, 0, 0) || cudaDeviceSynchronize();
  > }
  > END
  $ for option in -O2 -G -rdc=true; do warpcc $option kernels.cu from_c.c main.cpp -o app && ./app | xargs; done
  for C 42
  for C 42
  for C 42

A program and its shared library each use their own kernels and variables, whatever their names.

  $ cat > both.cu <<'END'
  > #include <stdio.h>
  > __constant__ int setting;
  > __global__ void plain() { printf("%d.%d\n", SIDE, setting); }
  > template <class T> __global__ void general() { printf("%d.%d\n", SIDE, setting); }
  > static void show(int value)
  > {
  >     cudaMemcpyToSymbol(setting, &value, sizeof value);
  >     plain<<<1, 1>>>();
  >     general<int><<<1, 1>>>();
  >     cudaDeviceSynchronize();
  > }
  > void library();
  > #if SIDE == 1
  > int main() { show(1), library(); }
  > #else
  > void library() { show(2); }
  > #endif
  > END
  $ for option in -O2 -G -rdc=true; do
  >     warpcc $option -DSIDE=2 -shared -Xcompiler -fPIC both.cu -o libboth.so &&
  >     warpcc $option -DSIDE=1 both.cu -L. -lboth -Xlinker -rpath,. -o app && ./app | xargs
  > done
  1.1 1.1 2.2 2.2
  1.1 1.1 2.2 2.2
  1.1 1.1 2.2 2.2
