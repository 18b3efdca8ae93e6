  $ . "$TESTDIR/stand-ins/machine.sh"; compiler g++ gcc 12
  $ toolkit cuda 13.0.88 15 20 80 75 86 90; export WARPCC_NVCC=cuda WARPCC_TARGET=gpu

What nvcc accepts is passed on as written, even where the CPU has no use for it or warpcc does not know it.

  $ there -ptx -O3 -arch sm_90a -gencode 'arch=compute_80,code="sm_80,sm_86"' -Xptxas -v,-O1 --from-the-future 7 a.cu
  nvcc 13.0.88 -ccbin bin/g++ -ptx -O3 -arch sm_90a -gencode arch=compute_80,code="sm_80,sm_86" -Xptxas -v,-O1 --from-the-future 7 a.cu
  $ there -dc -arch=native a.cu
  nvcc 13.0.88 -ccbin bin/g++ -dc -arch=native a.cu

All that has to change is named in one warning.

  $ there -deviceemu --machine 32 -arch=sm_11 -Xopencc -LIST:source=on --host-compilation=C --remarks -c a.cu
  warpcc: warning: for CUDA 13.0.88, --host-compilation is left out; --remarks is left out; -Xopencc is left out; -deviceemu is left out; -m32 becomes -m64; sm_11 becomes sm_75
  nvcc 13.0.88 -ccbin bin/g++ --gpu-architecture=sm_75 -c a.cu
  $ there -w -m32 -c a.cu
  nvcc 13.0.88 -ccbin bin/g++ -w -c a.cu

An architecture that nvcc lacks becomes the nearest that still runs there, with PTX.

  $ there -gencode arch=compute_35,code=sm_35 -gencode=arch=compute_70,code=[sm_70,sm_80] -gencode arch=compute_120a,code=sm_120a a.o
  warpcc: warning: for CUDA 13.0.88, sm_120 becomes sm_90; sm_35 becomes sm_75; sm_70 becomes sm_75
  nvcc 13.0.88 -ccbin bin/g++ --generate-code=arch=compute_75,code=[compute_75,sm_75] --generate-code=arch=compute_75,code=[compute_75,sm_75,sm_80] --generate-code=arch=compute_90,code=[compute_90,sm_90] a.o
  $ there -w -arch sm_10 -code sm_10,sm_13 a.o; there -w -arch=sm_89 a.o
  nvcc 13.0.88 -ccbin bin/g++ -w --gpu-architecture=compute_75 --gpu-code=compute_75,sm_75 a.o
  nvcc 13.0.88 -ccbin bin/g++ -w --gpu-architecture=sm_86 a.o

That holds in options files and in the environment too.

  $ echo '-arch=sm_20 "-Imy headers"' > flags; (export NVCC_APPEND_FLAGS='-deviceemu -w'; there -optf flags a.o)
  nvcc 13.0.88 -ccbin bin/g++ --gpu-architecture=sm_75 -Imy headers a.o -w

GCC's flags that nvcc would take for its own, as qmake passes them.

  $ there -forward-unknown-to-host-compiler -Os -std=gnu++1z -Werror -Werror=format -fPIC a.o
  nvcc 13.0.88 -ccbin bin/g++ -forward-unknown-to-host-compiler -Xcompiler=-Os -std=c++17 -Xcompiler=-Werror -Xcompiler=-Werror=format -fPIC a.o

The CPU's headers and libraries give way to NVIDIA's, and the program finds the shared ones.

  $ cpu=$(WARPCC_TARGET=cpu warpcc --print-toolkit)
  $ there "-I$cpu/include" -L "$cpu/lib64" -lcudartemu a.o
  warpcc: warning: for CUDA 13.0.88, -lcudartemu becomes -lcudart
  nvcc 13.0.88 -ccbin bin/g++ -IVIEW/include -L VIEW/lib64 --library=cudart a.o -Xlinker -rpath,"cuda/lib"
