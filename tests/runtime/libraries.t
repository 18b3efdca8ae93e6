Two libraries each have a kernel, and use CUDA from a static constructor and destructor.

  $ cat > library.cu <<'END'
  > #include <cstdio>
  > __global__ void add(int *sum, int amount) {
  >     for (long long start = clock64(); clock64() - start < 20000000;) {}
  >     *sum += amount;
  > }
  > static struct Own {
  >     int *sum;
  >     Own() { cudaMallocManaged(&sum, 4); *sum = 0; add<<<1, 1>>>(sum, AMOUNT); }
  >     ~Own() {
  >         add<<<1, 1>>>(sum, AMOUNT);
  >         cudaError_t error = cudaDeviceSynchronize();
  >         printf("own %d: %s\n", *sum, cudaGetErrorName(error));
  >     }
  > } own;
  > extern "C" void run(int *sum, cudaStream_t stream) { add<<<1, 1, 0, stream>>>(sum, AMOUNT); }
  > extern "C" cudaStream_t begin(int **sum) {
  >     cudaStream_t stream;
  >     cudaStreamCreate(&stream);
  >     cudaMalloc(sum, 4);
  >     cudaMemset(*sum, 0, 4);
  >     return stream;
  > }
  > extern "C" void end(int *sum) {
  >     int seen = 0;
  >     cudaError_t error = cudaMemcpy(&seen, sum, 4, cudaMemcpyDeviceToHost);
  >     printf("sum %d: %s\n", seen, cudaGetErrorName(error));
  > }
  > END
  $ warpcc -shared -Xcompiler -fPIC -DAMOUNT=1 library.cu -o one.so
  $ warpcc -shared -Xcompiler -fPIC -DAMOUNT=10 library.cu -cudart shared -o ten.so
  $ warpcc -shared -Xcompiler -fPIC -DAMOUNT=100 library.cu -Xlinker -Bsymbolic -o hundred.so

Loaded apart, as Python loads them, they share memory and streams. One that is closed first finishes its work.

  $ cat > host.c <<'END'
  > #include <dlfcn.h>
  > #define CALL(library, Result, name) ((Result (*)())dlsym(library, name))
  > int main(int argc, char **argv) {
  >     void *first = dlopen(argv[1], RTLD_NOW), *sum, *stream = CALL(first, void *, "begin")(&sum);
  >     for (int i = 1; i < argc; i++) {
  >         void *library = dlopen(argv[i], RTLD_LAZY);
  >         CALL(library, void, "run")(sum, stream);
  >         if (i > 2) dlclose(library);
  >     }
  >     CALL(first, void, "end")(sum);
  > }
  > END
  $ "$LLVM_BIN/clang" -w host.c -o host
  $ ./host ./one.so ./ten.so ./hundred.so ./hundred.so
  own 200: cudaSuccess
  own 200: cudaSuccess
  sum 211: cudaSuccess
  own 20: cudaSuccess
  own 2: cudaSuccess

So does a program that has a runtime of its own. It can end while its kernel runs, even just after loading a library.

  $ cat > program.cu <<'END'
  > #include <cstdio>
  > #include <dlfcn.h>
  > __global__ void spin(volatile int *sum) { while (*sum) {} }
  > int main() {
  >     int *sum, seen = 0;
  >     cudaMalloc(&sum, 4);
  >     cudaMemset(sum, 0, 4);
  >     void *library = dlopen("./hundred.so", RTLD_NOW);
  >     ((void (*)(int *, cudaStream_t))dlsym(library, "run"))(sum, 0);
  >     cudaMemcpy(&seen, sum, 4, cudaMemcpyDeviceToHost);
  >     printf("sum %d\n", seen);
  >     dlclose(library);
  >     spin<<<1, 1>>>(sum);
  >     return !dlopen("./idle.so", RTLD_NOW);
  > }
  > END
  $ echo '__global__ void idle() {}' > idle.cu; warpcc -shared -Xcompiler -fPIC idle.cu -o idle.so
  $ warpcc program.cu -Xlinker --gc-sections -o program; timeout 60 ./program
  sum 100
  own 200: cudaSuccess

A library that was linked with no runtime finds the program's.

  $ echo 'int cudaFree(void *); int use(void) { return cudaFree(0); }' > bare.c
  $ warpcc -shared -cudart none bare.c -o bare.so
  $ echo 'int cudaFree(void *); int main(void) { return cudaFree(0) || !dlopen("./bare.so", RTLD_NOW); }' > opener.c
  $ warpcc -include dlfcn.h opener.c -run
