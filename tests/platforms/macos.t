Programs for macOS link, with every name found in the system's libraries. They cannot be run here.

  $ export SDKROOT="$BUILD/MacOSX.sdk"
  $ test -d "$SDKROOT" || exit 80 # skipped: tools/macos-sdk needs conda
  $ PATH="$PATH:$(dirname "$(warpcc --dryrun -c a.cu 2>&1 | sed -n 's/^#. \(.*clang\) .*--cuda-host-only.*/\1/p')")"
  $ toolkit=$(warpcc --print-toolkit)
  $ export CCC_OVERRIDE_OPTIONS='# +-Wno-#warnings' # this libc++ frowns on clang 19
  $ describe() {
  >     llvm-objdump --macho --private-headers "$1" | awk '/^MH_MAGIC/ { print $2, $5 } $1 == "minos" { print "macOS", $2 }'
  >     llvm-objdump --macho --dylibs-used "$1" | sed '1d; s/^.//; s/ (.*//' | sort
  > }
  $ cat > app.cu <<'END'
  > #include <cooperative_groups.h>
  > #include <cuda_fp16.h>
  > #include <cutil.h>
  > #include <iostream>
  > __global__ void twice(float *values) {
  >     assert(values);
  >     values[threadIdx.x] = std::sin(__half2float(values[threadIdx.x]));
  >     cooperative_groups::this_thread_block().sync();
  > }
  > int main() { twice<<<1, 64>>>(nullptr); std::cout << cudaDeviceSynchronize(); return cutResetTimer(0); }
  > END

The debug information of a file that is compiled and linked at once is kept in a bundle:

  $ warpcc --target=arm64-apple-macos -g -lineinfo --remarks app.cu -lcutil -lcuda -o app
  app.cu:5:1: remark: kernel 'twice' runs on the vector engine: * neon lanes for blocks of 64x1x1 (glob)
  $ describe app
  ARM64 EXECUTE
  macOS 11.0
  /usr/lib/libSystem.B.dylib
  /usr/lib/libc++.1.dylib
  $ llvm-dwarfdump --name=main app.dSYM | grep -c 'DW_AT_decl_file.*app.cu'
  1

Apple's own way to name a processor and a version, a compiler for C, and a library that uses the shared runtime:

  $ warpcc -Xcompiler -arch,x86_64,-mmacosx-version-min=13.1 -ccbin clang -Xcompiler -fuse-ld=lld -shared -cudart shared \
  >     app.cu -lcutil -o libapp.dylib
  $ describe libapp.dylib
  X86_64 DYLIB
  macOS 13.1
  /usr/lib/libSystem.B.dylib
  /usr/lib/libc++.1.dylib
  @rpath/libwarpcc-cudart.1.dylib
  libapp.dylib

Separate compilation, through an archive. The device code that the objects carry stays out of the program.

  $ cp "$TESTDIR"/../integrations/separate/* .
  $ warpcc --target=arm64-apple-macos -rdc=true -lib library.cu -o libpart.a
  $ warpcc --target=arm64-apple-macos -rdc=true main.cu -L. -lpart -o whole
  $ for file in libpart.a whole; do llvm-objdump --section-headers $file | grep -c __warpcc_device; done
  1
  0
  [1]

The libraries are archives, which need nothing more of the system. This SDK has no Accelerate, and so no cuBLAS.

  $ cp "$TESTDIR/libraries.c" .
  $ for cpu in arm64 x86_64; do
  >     warpcc --target=$cpu-apple-macos libraries.c -lcufft -lcurand -lcusparse -o libraries && describe libraries | xargs
  > done
  ARM64 EXECUTE macOS 11.0 /usr/lib/libSystem.B.dylib /usr/lib/libc++.1.dylib
  X86_64 EXECUTE macOS 11.0 /usr/lib/libSystem.B.dylib /usr/lib/libc++.1.dylib

The runtime shows only its own names, and warpcc's driver links too:

  $ for cpu in arm64 x86_64; do
  >     llvm-nm --extern-only --defined-only -j "$toolkit/targets/$cpu-macos/lib/libwarpcc-cudart.1.dylib" |
  >         grep -v '^_\(cu\|__cuda\|__warpcc_\)'
  >     describe "$BUILD/targets/$cpu-apple-macos/src/driver/warpcc"
  > done
  ARM64 EXECUTE
  macOS 11.0
  /usr/lib/libSystem.B.dylib
  X86_64 EXECUTE
  macOS 11.0
  /usr/lib/libSystem.B.dylib
