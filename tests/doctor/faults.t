  $ . "$TESTDIR/../gpu/stand-ins/machine.sh"
  $ faults() { there doctor --json "$@" | jq -r '.[] | arrays | .[] | select(.status == "fault") | "\(.name): \(.detail)", "  \(.fix)"'; }

The inventory of a machine whose gcc is clang.

  $ compiler gcc clang 19; compiler clang++ clang 19; compiler g++-13 gcc 13
  $ toolkit cuda 12.0.76 12 14 50 90 80; export WARPCC_NVCC="$PWD/cuda"
  $ program nvidia-smi 'echo "Tesla K80, 3.7, 470.10"'
  $ there doctor gpu > report; echo $?; sed -n '/^Host/,/^Build tools/p; /^Building/,$p' report
  1
  Host compilers
    ok     clang 19.0.0 (bin/clang++)
    ok     GCC 13.1.0 (bin/g++-13)
    note   clang 19.0.0 (bin/gcc): this gcc is really clang, and warpcc treats it so
  
  NVIDIA toolkits
    ok     CUDA 12.0.76 (cuda/bin/nvcc): sm_50 to sm_90; --gpu uses this one
  
  GPUs
    ok     Tesla K80: sm_37, driver 470.10
  
  Build tools
  Building and running a kernel
    fault  gpu, CUDA 12.0.76: it builds for sm_50 and up, but the GPU is sm_37
           fix: set WARPCC_NVCC to a toolkit older than CUDA 12
  
  1 fault.
  $ there doctor --json gpu | jq -c '.ok, .toolkits[0], keys'
  false
  {"status":"ok","name":"CUDA","version":"12.0.76","path":"cuda/bin/nvcc","detail":"sm_50 to sm_90; --gpu uses this one","fix":null}
  ["compilers","gpus","ok","routes","toolkits","tools","warpcc"]

No compiler suits the toolkit.

  $ program nvidia-smi 'echo "NVIDIA A100, 8.0, 470.10"'; faults gpu
  gpu, CUDA 12.0.76: the build fails: CUDA 12.0.76 (cuda/bin/nvcc) accepts no C++ compiler on this machine
    install GCC 12 or older, or clang 14 or older: conda install -c conda-forge gxx=12

The driver is too old for it, and then all is well. This nvcc "builds" a script.

  $ compiler g++ gcc 12
  $ sed -i "s|^    echo \"nvcc .*|    [ \"\$1\" != -ccbin ] \|\| cp '$PWD/bin/result' saxpy|" cuda/bin/nvcc
  $ program result 'echo "error: cudaErrorInsufficientDriver: too old"; exit 1'; faults gpu
  gpu, CUDA 12.0.76: the program fails: cudaErrorInsufficientDriver: too old
    install NVIDIA's driver 525 or newer, or set WARPCC_NVCC to a toolkit older than CUDA 12
  $ program result 'echo "all right on A100"'; there doctor gpu | tail -n 3
    ok     gpu, CUDA 12.0.76: all right on A100
  
  No faults.

What is absent is a fault only when it is asked for.

  $ rm bin/nvidia-smi; export WARPCC_NVCC=nowhere; faults gpu meson
  none: WARPCC_NVCC is 'nowhere', which is not NVIDIA's nvcc or its folder
    unset WARPCC_NVCC, or set it to the nvcc of a CUDA toolkit
  none: NVIDIA's driver, with nvidia-smi, is not installed
    sudo apt install nvidia-driver, and restart this machine
  meson: meson is not installed
    sudo apt install meson

A broken tool, a wrong variable and a linker without the C++ library.

  $ program cmake 'echo "cmake: error while loading shared libraries: libuv.so.1: cannot open"; exit 127'
  $ program g++ 'echo "ld: cannot find -lstdc++"; exit 1'
  $ (export WARPCC_TARGET=cuda; faults cpu)
  WARPCC_TARGET: set to 'cuda'
    set it to cpu or gpu
  cmake: cmake: error while loading shared libraries: libuv.so.1: cannot open
    sudo apt install cmake
  cpu, vector engine: the build fails: ld: cannot find -lstdc++
    sudo apt install libstdc++-*-dev (glob)
  cpu, thread engine: the build fails: ld: cannot find -lstdc++
    sudo apt install libstdc++-*-dev (glob)

An installation that has lost its libraries is still examined to the end.

  $ rm bin/*; mkdir -p broken/bin; cp "$BUILD/bin/warpcc" broken/bin/nvcc; cp -R "$BUILD/lib/warpcc/integrations" broken
  $ broken/bin/nvcc doctor cpu | tail -n 4
    fault  cpu, thread engine: the build fails: this warpcc has lost its runtime
           fix: install warpcc again, with make install
  
  2 faults.
