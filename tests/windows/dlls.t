  $ . "$TESTDIR/enter.sh"
  $ cat > plugin.cu <<'EOF'
  > __global__ void add(int *sum) { atomicAdd(sum, 1); }
  > extern "C" __declspec(dllexport) void count(int *sum) { add<<<4, 100>>>(sum); }
  > EOF
  $ cat > main.cu <<'EOF'
  > #include <windows.h>
  > __global__ void spin(volatile int *sum) { while (*sum) {} }
  > int main()
  > {
  >     int *sum;
  >     cudaMallocManaged(&sum, sizeof *sum);
  >     *sum = 0;
  >     for (int round = 0; round < 2; round++) {
  >         HMODULE plugin = LoadLibraryA("plugin.dll");
  >         ((void (*)(int *))GetProcAddress(plugin, "count"))(sum);
  >         FreeLibrary(plugin);
  >         printf("sum %d, %s\n", *sum, GetModuleHandleA("plugin.dll") ? "loaded" : "unloaded");
  >     }
  >     spin<<<1, 1>>>(sum);
  > }
  > EOF

A program and its plug-in share the runtime's DLL. Unloading waits for the plug-in's kernel; the program's end waits for
nothing. Outputs get their suffixes.

  $ warpcc --target=i686-w64-mingw32 -shared plugin.cu -cudart shared -o plugin
  $ warpcc --target=x86_64-w64-mingw32 -m32 main.cu -lcudart -o main
  $ run main.exe
  sum 400, unloaded
  sum 800, unloaded

No DLL of MinGW's is needed.

  $ objdump -p main.exe plugin.dll "$toolkit"/bin/*.dll "$toolkit/bin/nvcc.exe" | sed -n 's/.*DLL Name: //p' | sort -u
  KERNEL32.dll
  msvcrt.dll
  warpcc-cudart32.dll

Relocatable code, through a library:

  $ cp "$TESTDIR"/../integrations/separate/* .
  $ warpcc --target=x86_64-w64-mingw32 -rdc=true -lib library.cu -o libparts.a
  $ warpcc --target=x86_64-w64-mingw32 -rdc=true main.cu -L. -lparts && run a.exe
  67 57, secrets 22 11, total 1064, cudaSuccess

The driver API loads a module, and shares its memory with the runtime's own calls.

  $ cat > both.cpp <<'EOF'
  > #include <cuda.h>
  > #include <cuda_runtime.h>
  > #include <stdio.h>
  > int main()
  > {
  >     unsigned *word, amount = 2;
  >     void *arguments[] = {&word, &amount};
  >     CUmodule module;
  >     CUfunction add;
  >     CUdeviceptr reserved;
  >     bool failed = cudaMallocManaged(&word, 4) || cuInit(0) || cuMemsetD32((CUdeviceptr)word, 40, 1) ||
  >                   cuModuleLoad(&module, "add.cubin") || cuModuleGetFunction(&add, module, "add") ||
  >                   cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0) || cuModuleUnload(module);
  >     printf("%d %u %d\n", failed, *word, cuMemAddressReserve(&reserved, 1 << 21, 0, 0, 0) == CUDA_ERROR_NOT_SUPPORTED);
  > }
  > EOF
  $ for option in '-m64' '-m32 -lcudart -DCUDA_API_PER_THREAD_DEFAULT_STREAM'; do
  >   warpcc --target=x86_64-w64-mingw32 $option -cubin "$TESTDIR/../driver-api/add.cu"
  >   warpcc --target=x86_64-w64-mingw32 $option both.cpp -lcuda && run a.exe
  > done
  adding 2
  0 42 1
  adding 2
  0 42 1
  $ find "$BUILD"/wine/*/drive_c/users -name 'warpcc-jit-*'

What Windows lacks is refused by name.

  $ warpcc --target=x86_64-w64-mingw32 libparts.a -lcusolver
  warpcc: error: -lcusolver is not supported for x86_64-w64-mingw32
  [1]
