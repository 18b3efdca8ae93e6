  $ . "$TESTDIR/enter.sh"; warpcc init cmake > /dev/null

CMake links by itself, with NVIDIA's libraries. The folder stays a GPU build without the variable.

  $ cat >> CMakeLists.txt <<'END'
  > find_package(CUDAToolkit REQUIRED)
  > add_library(separate STATIC saxpy.cu)
  > set_target_properties(separate PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON
  >                                           CUDA_ARCHITECTURES 35 CUDA_RUNTIME_LIBRARY Shared)
  > add_executable(shared main.cpp)
  > target_link_libraries(shared separate CUDA::cudart)
  > set_target_properties(shared PROPERTIES CUDA_RUNTIME_LIBRARY Shared)
  > END
  $ WARPCC_TARGET=gpu quietly cmake -B build -DCMAKE_CUDA_COMPILER=warpcc
  $ quietly cmake --build build && for_gpu build/saxpy && for_gpu build/shared
  for a GPU
  for a GPU

The old module takes the toolkit folder.

  $ cat > CMakeLists.txt <<'END'
  > cmake_minimum_required(VERSION 3.10)
  > project(old C CXX)
  > find_package(CUDA REQUIRED)
  > cuda_add_executable(saxpy main.cpp saxpy.cu OPTIONS -arch sm_13)
  > END
  $ quietly cmake -B old -DCUDA_TOOLKIT_ROOT_DIR="$(warpcc --gpu --print-toolkit)"
  $ quietly cmake --build old && for_gpu old/saxpy
  for a GPU
