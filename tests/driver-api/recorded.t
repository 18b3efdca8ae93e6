The driver API, NVRTC and PTX answer as a GPU does.

  $ PATH="$BUILD/tests/driver-api:$PATH"
  $ calls 2> messages | diff - "$TESTDIR/calls.out"
  $ cat messages
  warpcc: error: the image is neither PTX nor the output of -ptx, -cubin or -fatbin
  warpcc: error: the image is neither PTX nor the output of -ptx, -cubin or -fatbin
  warpcc: kernel 'add' accessed illegal address 0x8 in block (0,0,0)
  $ nvrtc | diff - "$TESTDIR/nvrtc.out"
  $ warpcc -cubin --remarks "$TESTDIR/kernels.ptx" 2>&1 | grep -c 'runs on the vector engine'
  7
  $ ptx kernels.cubin | diff - "$TESTDIR/ptx.out"
  $ WARPCC_ENGINE=thread ptx kernels.cubin | diff - "$TESTDIR/ptx.out"

A program has one runtime, whether that is the static one or not, and wherever it stands in the link.

  $ warpcc -cubin "$TESTDIR/add.cu"
  $ warpcc -c "$TESTDIR/with-runtime.cu"
  $ g++ with-runtime.o -L"$(warpcc --print-toolkit)/lib64" -lcuda -lcudart_static -o after
  $ ./after add.cubin | diff - "$TESTDIR/with-runtime.out"
  $ warpcc with-runtime.o -lcuda -o before
  $ nm before | grep -c ' T cudaMalloc$'
  1
  $ ./before add.cubin | diff - "$TESTDIR/with-runtime.out"
  $ WARPCC_ENGINE=thread ./before add.cubin | diff - "$TESTDIR/with-runtime.out"

So does a library that a program opens for itself.

  $ g++ -shared -Wl,-Bsymbolic with-runtime.o -L"$(warpcc --print-toolkit)/lib64" -lcudart_static -lcuda -o plugin.so
  $ WARPCC_ENGINE=thread python3 -c 'import ctypes as c; c.CDLL("./plugin.so").main(1, (c.c_char_p * 1)(b"add.cubin"))' |
  >   diff - "$TESTDIR/with-runtime.out"

And so does a program with the static runtime that opens the library later.

  $ cat > later.cpp <<'EOF'
  > #include <cuda_runtime_api.h>
  > #include <dlfcn.h>
  > #include <stdio.h>
  > int main(int, char **argv)
  > {
  >     void *memory, *start = 0;
  >     size_t size = 0;
  >     cudaMalloc(&memory, 512);
  >     ((int (*)(void **, size_t *, void *))dlsym(dlopen(argv[1], RTLD_NOW), "cuMemGetAddressRange_v2"))(&start, &size, memory);
  >     printf("%d %zu\n", start == memory, size);
  > }
  > EOF
  $ warpcc later.cpp -o later && ./later "$(warpcc --print-toolkit)/lib64/libcuda.so.1"
  1 512

gold records no library's path, so it needs the search path that warpcc adds.

  $ warpcc with-runtime.o -lcuda -Xcompiler -fuse-ld=gold -o golden && ./golden add.cubin | diff - "$TESTDIR/with-runtime.out"

A program that names -lcuda and makes no call of it needs no library of warpcc's.

  $ echo 'extern "C" int cudaFree(void *); int main() { return cudaFree(0); }' > habit.cpp
  $ warpcc habit.cpp -lcuda -o habit && readelf -d habit | grep warpcc
  [1]

On x86-64, programs can open the library by the name that linkers use too.

  $ export LD_LIBRARY_PATH="$(warpcc --print-toolkit)/lib64"
  $ test "$(uname -m)" != x86_64 || python3 -c 'import ctypes; assert ctypes.CDLL("libcuda.so").cuInit(0) == 0'

Versioned names and the twins for per-thread streams are symbols too. A call that warpcc lacks stops the build.

  $ nm -D "$(warpcc --print-toolkit)/lib64/libcuda.so.1" | grep -o 'cuMemcpyHtoD\(_.*\)\?$' | sort
  cuMemcpyHtoD
  cuMemcpyHtoD_ptds
  cuMemcpyHtoD_v2
  cuMemcpyHtoD_v2_ptds
  $ printf '#include <cuda.h>\nint main() { return cuStreamQuery(0) + cuMemcpyHtoD_v2(0, 0, 0); }' > twin.cpp
  $ warpcc -c -default-stream per-thread twin.cpp && nm -uj twin.o
  cuMemcpyHtoD_v2_ptds
  cuStreamQuery_ptsz
  $ printf '#include <cuda.h>\nint main() { return cuGreenCtxDestroy(0); }' > green.cpp
  $ warpcc green.cpp -lcuda 2>&1 | grep -c 'error.*cuGreenCtxDestroy'
  1

So does one that has a symbol only for the sake of bindings.

  $ printf '#include <cuda.h>\nint main() { return cuIpcCloseMemHandle(0) != CUDA_ERROR_NOT_INITIALIZED; }' > ipc.cpp
  $ warpcc ipc.cpp -lcuda 2>&1 | grep -o 'warpcc does not have.*yet'
  warpcc does not have cuIpcCloseMemHandle yet
  $ warpcc -DWARPCC_BINDINGS ipc.cpp -lcuda -run
