  $ . "$TESTDIR/stand-ins/machine.sh"
  $ toolkit cuda 12.0.76 12 14 50 80; export WARPCC_NVCC=cuda WARPCC_TARGET=gpu

A gcc that is really clang is passed on by clang's own name.

  $ compiler gcc clang 14; compiler g++ clang 14; compiler clang++ clang 14
  $ there a.o; there a.o -ccbin gcc
  nvcc 12.0.76 -ccbin bin/clang++ a.o
  nvcc 12.0.76 -ccbin bin/clang++ a.o

nvcc was asked only once.

  $ cat cuda/trials
  clang++

If the default is too new, the newest GCC that nvcc accepts takes its place, but not one for another processor.

  $ compiler gcc gcc 14; compiler g++ gcc 14; compiler g++-9 gcc 9; compiler g++-11 gcc 11; compiler gcc-11 gcc 11
  $ compiler g++-13 gcc 13; compiler powerpc64-linux-gnu-g++-12 gcc 12 powerpc64
  $ there a.o
  nvcc 12.0.76 -ccbin bin/g++-11 a.o

The user's choice stands if it can, by the name that links C++. Otherwise there is a warning.

  $ there a.o -ccbin g++-9; there a.o -ccbin gcc-11; there a.o -ccbin bin -allow-unsupported-compiler
  nvcc 12.0.76 -ccbin bin/g++-9 a.o
  nvcc 12.0.76 -ccbin bin/g++-11 a.o
  nvcc 12.0.76 -ccbin bin/g++ a.o -allow-unsupported-compiler
  $ compiler clang++-19 clang 19; (export NVCC_CCBIN=clang++-19; there a.o)
  warpcc: warning: for CUDA 12.0.76, clang++-19 (clang 19.0.0) becomes bin/clang++ (clang 14.0.0)
  nvcc 12.0.76 -ccbin bin/clang++ a.o

With none, the message says which to install.

  $ rm bin/g++-9 bin/g*-11 bin/clang++
  $ there a.o
  warpcc: error: CUDA 12.0.76 (cuda/bin/nvcc) accepts no C++ compiler on this machine
  note: bin/g++ is GCC 14.1.0: this version is not supported
  note: bin/g++-13 is GCC 13.1.0: this version is not supported
  note: bin/clang++-19 is clang 19.0.0: this version is not supported
  help: install GCC 12 or older, or clang 14 or older: conda install -c conda-forge gxx=12
  [1]
  $ program apt-cache "printf '%s\n' g++-11 g++-13 g++-12-multilib g++-10"
  $ there a.o | tail -n 1
  help: install GCC 12 or older, or clang 14 or older: sudo apt install g++-11
