  $ PATH="$BUILD/tests/driver-api:$PATH"
  $ export XDG_CACHE_HOME="$PWD/cache"
  $ cp "$TESTDIR/add.cu" .

Each kind of module loads. A portable one is text, and may be saved as editors save text.

  $ warpcc -ptx -MMD add.cu && warpcc -cubin add.ptx && warpcc -fatbin add.ptx -o 'a b.fatbin'
  $ head -1 add.ptx; head -c 7 add.d; echo
  // warpcc module, format 1
  add.ptx
  $ (printf '\357\273\277'; sed 's/$/\r/' add.ptx) > saved.ptx
  $ for module in add.cubin 'a b.fatbin' saved.ptx; do run-module "$module"; done
  adding 2
  words: 3 3
  adding 2
  words: 3 3
  adding 2
  words: 3 3

What the first version of each format holds must always load. This native image has code that no loader takes, like one
for another machine, so it is compiled again.

  $ run-module "$TESTDIR/format-1.ptx"
  adding 2
  words: 3 3
  $ python3 "$TESTDIR/wrap.py" native "$TESTDIR/format-1.ptx" > foreign.cubin && run-module foreign.cubin
  adding 2
  words: 3 3

Images that cannot be used are refused, with the cause.

  $ head -c 5000 add.cubin > short.cubin && run-module short.cubin 2>&1
  warpcc: error: 'short.cubin' is damaged or cut short
  FAILED: load: CUDA_ERROR_INVALID_IMAGE
  [1]
  $ sed 3d add.ptx > short.ptx && run-module short.ptx 2>&1
  warpcc: error: 'module.ptx' is damaged or cut short
  FAILED: load: CUDA_ERROR_INVALID_PTX
  [1]
  $ sed '1s/1/12/' add.ptx > newer.ptx && run-module newer.ptx 2>&1
  warpcc: error: 'newer.ptx' is from a newer version of warpcc
  FAILED: load: CUDA_ERROR_INVALID_IMAGE
  [1]
  $ printf '\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\2\0\276\0' > gpu.cubin && run-module gpu.cubin 2>&1
  warpcc: error: 'gpu.cubin' is machine code for a GPU; build it with warpcc, or load its PTX
  FAILED: load: CUDA_ERROR_NO_BINARY_FOR_GPU
  [1]
  $ printf 'a\0b' > junk.cubin && warpcc -ptx junk.cubin
  warpcc: error: 'junk.cubin' is neither PTX nor the output of -ptx, -cubin or -fatbin
  [1]
  $ warpcc add.ptx
  warpcc: error: 'add.ptx' is a module for the driver API, and cannot be part of a program
  help: load it with cuModuleLoad, or compile it with -cubin
  [1]

PTX of version 1.4 loads, also from a fat binary. Its faults come with their lines.

  $ cat > old.ptx <<'EOF'
  > .version 1.4
  > .target sm_10, map_f64_to_f32
  > .entry add (.param .u64 to, .param .u32 amount) {
  >   .reg .u16 %rh; .reg .u32 %r<3>; .reg .u64 %rd<3>;
  >   mov.u16 %rh, %tid.x; mul.wide.u16 %r0, %rh, 4; cvt.u64.u32 %rd0, %r0;
  >   ld.param.u64 %rd1, [to]; add.u64 %rd2, %rd1, %rd0; ld.param.u32 %r1, [amount];
  >   add.u32 %r2, %r0, %r1; st.global.u32 [%rd2+0], %r2; exit; }
  > EOF
  $ python3 "$TESTDIR/wrap.py" fat old.ptx > old.fatbin && run-module old.fatbin
  words: 2 6
  $ sed 's/mov.u16/move.u16/; s/\[amount/[count/' old.ptx > bad.ptx && warpcc -cubin bad.ptx
  bad.ptx:5:1: error: PTX instruction 'move.u16' is not supported
  bad.ptx:6:1: error: PTX instruction 'ld.param.u32' uses 'count', which is not a declared or supported register
  [1]
  $ sed '$s/}//' old.ptx > open.ptx && warpcc -cubin open.ptx
  open.ptx:3:1: error: this brace is never closed
  [1]
  $ sed '2a .address_size 32' old.ptx > narrow.ptx && warpcc -cubin narrow.ptx
  warpcc: error: the module is for 32-bit addresses, but the program has 64-bit ones
  [1]

A static variable has the name that nvcc gives it, and the host may write to it.

  $ cat > statics.cu <<'EOF'
  > static __constant__ unsigned start[2];
  > extern "C" __global__ void add(unsigned *to, unsigned amount) { to[threadIdx.x] = start[threadIdx.x] + amount; }
  > EOF
  $ warpcc -cubin statics.cu && run-module statics.cubin
  words: 42 42

warpcc's modules link with PTX, though that has integers where they have floats and pointers.

  $ cat > caller.cu <<'EOF'
  > extern "C" __device__ float scaled(const unsigned *from, float factor);
  > extern "C" __global__ void add(unsigned *to, unsigned amount) { to[threadIdx.x] = scaled(to + threadIdx.x, amount + .5f) * 2; }
  > EOF
  $ cat > callee.ptx <<'EOF'
  > .version 7.0 .target sm_80 .address_size 64
  > .visible .func (.param .b32 result) scaled(.param .b64 from, .param .b32 factor) {
  >   .reg .b64 a; .reg .b32 n; .reg .f32 x, y;
  >   ld.param.b64 a, [from]; ld.u32 n, [a]; cvt.rn.f32.u32 x, n; ld.param.f32 y, [factor];
  >   mul.f32 x, x, y; st.param.f32 [result], x; ret; }
  > EOF
  $ warpcc -cubin -rdc=true caller.cu && warpcc -cubin -dlink caller.cubin callee.ptx && run-module a_dlink.cubin
  words: 5 5
  $ run-module caller.cubin 2>&1
  *caller.cu:2:83: error: device function 'scaled' is not defined in any file of the device link (glob)
  FAILED: load: CUDA_ERROR_INVALID_PTX
  [1]

Linked files of PTX count at the same numbered barriers.

  $ cat > arrives.ptx <<'EOF'
  > .version 7.0 .target sm_80 .address_size 64
  > .visible .func arrive() { bar.arrive 1, 64; ret; }
  > EOF
  $ sed '2a .extern .func arrive();' old.ptx | sed 's/exit;/call arrive; bar.sync 1, 64;/' > waits.ptx
  $ warpcc -cubin -dlink waits.ptx arrives.ptx && timeout 20 run-module a_dlink.cubin
  words: 2 6

A module's __managed__ variable is managed, and its plain one is not.

  $ echo '__managed__ int both; __device__ int plain; __global__ void k() { both = plain; }' > managed.cu
  $ cat > managed.cpp <<'END'
  > #include <cuda.h>
  > #include <stdio.h>
  > int main(int, char **argv)
  > {
  >     CUlibrary library;
  >     CUdeviceptr address;
  >     cuInit(0);
  >     cuLibraryLoadFromFile(&library, argv[1], 0, 0, 0, 0, 0, 0);
  >     printf("%d", cuLibraryGetManaged(&address, 0, library, "both"));
  >     printf(" %d\n", cuLibraryGetManaged(&address, 0, library, "plain"));
  > }
  > END
  $ warpcc -ptx managed.cu && warpcc managed.cpp -lcuda -o managed && ./managed managed.ptx
  0 500
