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

What Windows lacks is refused by name.

  $ warpcc --target=x86_64-w64-mingw32 libparts.a -lcusolver
  warpcc: error: -lcusolver is not supported for x86_64-w64-mingw32
  [1]
