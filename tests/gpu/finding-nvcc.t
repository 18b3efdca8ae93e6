  $ . "$TESTDIR/stand-ins/machine.sh"; compiler g++ gcc 12
  $ toolkit 'nvidia 13' 13.0.88 15 20 75 80; toolkit twelve 12.0.76 12 14 50 80

The option and the variable both choose the GPU. A link to nvcc is resolved, as nvcc would lose its headers.

  $ ln -s "$PWD/nvidia 13/bin/nvcc" bin/nvcc
  $ there --gpu -c a.cu
  nvcc 13.0.88 -ccbin bin/g++ -c a.cu
  $ (export WARPCC_TARGET=gpu; there --version)
  nvcc: NVIDIA (R) Cuda compiler driver
  Cuda compilation tools, release 13.0, V13.0.88
  $ WARPCC_TARGET=gpu warpcc --help | head -n 1
  Builds CUDA programs that run on the CPU. The command line is nvcc's.
  $ WARPCC_TARGET=GPUs warpcc a.cu
  warpcc: error: WARPCC_TARGET is 'GPUs'
  help: set it to cpu or gpu
  [1]

CUDA_PATH comes before PATH, and WARPCC_NVCC before all.

  $ (export CUDA_PATH=twelve; there --gpu a.o)
  nvcc 12.0.76 -ccbin bin/g++ a.o
  $ (export CUDA_PATH='nvidia 13' WARPCC_NVCC=twelve/bin; there --gpu a.o)
  nvcc 12.0.76 -ccbin bin/g++ a.o
  $ (export WARPCC_NVCC=nowhere; there --gpu a.o)
  warpcc: error: cannot build for a GPU: WARPCC_NVCC is 'nowhere', which is not NVIDIA's nvcc or its folder
  help: unset WARPCC_NVCC, or set it to the nvcc of a CUDA toolkit
  [1]

warpcc never takes itself for NVIDIA's, even behind a script.

  $ (eval "$(warpcc env)"; there --gpu a.o)
  nvcc 13.0.88 -ccbin bin/g++ a.o
  $ program nvcc-script "exec '$BUILD/bin/warpcc' \"\$@\""
  $ (export WARPCC_TARGET=gpu CUDACXX="$PWD/bin/nvcc-script"; there a.o)
  nvcc 13.0.88 -ccbin bin/g++ a.o

A script that ends with exec leaves its own children to warpcc, which does not take their ends for answers.

  $ program nvcc-slow '[ "$1" != --version ] || /bin/sleep 0.3' "exec '$PWD/nvidia 13/bin/nvcc' \"\$@\""
  $ program starter '/bin/sleep 0.1 &' "exec '$BUILD/bin/warpcc' --gpu a.o"
  $ WARPCC_NVCC=bin/nvcc-slow PATH="$PWD/bin" starter 2>&1 | tidy
  nvcc 13.0.88 -ccbin bin/g++ a.o

It leaves no temporary file.

  $ mkdir tmp; (export TMPDIR="$PWD/tmp"; there --gpu a.o); ls -A tmp
  nvcc 13.0.88 -ccbin bin/g++ a.o
