A target is named by --target, in any usual spelling, or by its cross compiler.

  $ test "$(uname -m)" = x86_64 || exit 80 # skipped
  $ touch a.c && printf '#!/bin/sh\n' > aarch64-linux-gnu-g++-12 && chmod +x aarch64-linux-gnu-g++-12
  $ link() { plan a.c "$@" | tail -n 1 | sed -E 's/ -Wl,--start-group [^ ]*//; s/ -lcudadevrt.*//'; }
  $ link --target=aarch64-unknown-linux-gnu
  clang++ -LROOT/targets/aarch64-linux/lib -fuse-ld=lld --target=aarch64-linux-gnu
  $ link -ccbin ./aarch64-linux-gnu-g++-12
  ./aarch64-linux-gnu-g++-12 -LROOT/targets/aarch64-linux/lib
  $ link --target=i386-pc-linux-gnu
  g++ -LROOT/lib32 -m32
  $ link --target=i686-linux-gnu -m64
  g++ -LROOT/lib64
  $ link --target=aarch64-apple-macos14
  clang++ -LROOT/targets/arm64-macos/lib */a.o -fuse-ld=lld --target=arm64-apple-macos14 (glob)

What cannot be done is refused by name:

  $ warpcc a.c --target=aarch64-linux-musl
  warpcc: error: unknown target 'aarch64-linux-musl'
  help: choose from x86_64-linux-gnu, i686-linux-gnu, aarch64-linux-gnu, * (glob)
  [1]
  $ warpcc a.c --target=arm64-apple-macos -m32
  warpcc: error: -m32 is not supported for arm64-apple-macos
  help: leave it out, as macOS runs no 32-bit programs since 10.15
  [1]
  $ warpcc a.c --target=aarch64-linux-gnu -ccbin g++
  warpcc: error: host compiler 'g++' does not build for aarch64-linux-gnu
  help: leave out -ccbin, or name aarch64-linux-gnu-g++
  [1]
  $ warpcc a.c -m32 -lnccl
  warpcc: error: -lnccl is not supported for i686-linux-gnu
  [1]

So is a missing toolchain, and a missing runtime:

  $ mkdir empty && warpcc a.c --target=aarch64-linux-gnu -Xcompiler --sysroot=empty,--gcc-toolchain=empty
  warpcc: error: this machine has no C and C++ libraries for aarch64-linux-gnu
  help: install libstdc++-12-dev-arm64-cross, or that of your GCC's version
  [1]
  $ mkdir -p bare/bin && cp "$(warpcc --print-toolkit)/bin/nvcc" bare/bin && bare/bin/nvcc a.c -m32
  warpcc: error: this warpcc has no runtime for i686-linux-gnu
  help: run make in warpcc's source again
  [1]
