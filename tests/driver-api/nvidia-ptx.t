What NVIDIA's own nvcc writes loads, and runs on the vector engine. This is skipped without that nvcc.

  $ nvcc=/usr/local/cuda/bin/nvcc; test -x $nvcc || exit 80
  $ PATH="$BUILD/tests/driver-api:$PATH"
  $ $nvcc -arch=compute_80 -lineinfo -ptx "$TESTDIR/add.cu"
  $ warpcc -cubin --remarks add.ptx 2>&1 | grep -o "'add' runs on the [a-z]* engine"
  'add' runs on the vector engine
  $ $nvcc -arch=sm_80 -fatbin add.ptx && run-module add.fatbin
  adding 2
  words: 3 3
  $ $nvcc -gencode arch=compute_80,code=sm_80 -fatbin add.ptx && run-module add.fatbin 2>&1
  warpcc: error: 'add.fatbin' holds only machine code for GPUs, and no PTX; build it with warpcc
  FAILED: load: CUDA_ERROR_NO_BINARY_FOR_GPU
  [1]
