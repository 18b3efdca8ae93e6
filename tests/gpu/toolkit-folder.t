  $ . "$TESTDIR/stand-ins/machine.sh"; compiler g++ gcc 12
  $ toolkit 'cüda in $HOME' 13.0.88 15 20 75 80; export WARPCC_NVCC='cüda in $HOME'

Under the GPU target, build systems get NVIDIA's headers and libraries, beside a warpcc that stays on that target.

  $ view=$(warpcc --gpu --print-toolkit); test "$view" = "$(WARPCC_TARGET=gpu warpcc --print-toolkit)"
  $ readlink "$view/include" "$view/lib64" "$view"/targets/*/lib | tidy
  cüda in $HOME/include
  cüda in $HOME/lib
  cüda in $HOME/lib
  $ (eval "$(warpcc env --gpu)"; unset WARPCC_NVCC; echo "$CUDA_PATH"; nvcc -w -ccbin bin/g++ -arch=sm_30 a.o) | tidy
  VIEW
  nvcc 13.0.88 -ccbin bin/g++ -w --gpu-architecture=sm_75 a.o

A CMake folder keeps the target that it was configured for. These commands are CMake's.

  $ configure() { mkdir -p "$1/CMakeFiles/4.0/CompilerIdCUDA" "$1/sub"; (cd "$1/CMakeFiles/4.0/CompilerIdCUDA"; shift; there --dryrun CMakeCUDACompilerId.cu "$@"); }
  $ compile() { (cd "$1/sub"; there -forward-unknown-to-host-compiler -c a.cu); }
  $ export WARPCC_NVCC="$PWD/$WARPCC_NVCC"
  $ (export WARPCC_TARGET=gpu; configure gpu); configure cpu > /dev/null
  nvcc 13.0.88 -ccbin bin/g++ --dryrun CMakeCUDACompilerId.cu
  $ (unset WARPCC_NVCC; compile gpu)
  nvcc 13.0.88 -ccbin bin/g++ -forward-unknown-to-host-compiler -c a.cu
  $ (export WARPCC_TARGET=gpu; compile cpu)
  warpcc: error: CMake has configured 'cpu' for the CPU
  help: configure another folder with WARPCC_TARGET=gpu
  [1]
  $ configure flags --gpu
  warpcc: error: with --gpu among its flags, CMake would still use the CPU's libraries
  help: leave it out, and configure with WARPCC_TARGET=gpu
  [1]
