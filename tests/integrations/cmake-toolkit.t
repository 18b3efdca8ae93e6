After `warpcc env`, a project that has never heard of warpcc finds it as its compiler and its toolkit.

  $ . "$TESTDIR/enter-project.sh"
  $ cat > CMakeLists.txt <<'EOF'
  > cmake_minimum_required(VERSION 3.18)
  > project(sum LANGUAGES CXX)
  > find_package(CUDAToolkit 12 REQUIRED)
  > enable_language(CUDA)
  > include_directories(include)
  > add_executable(app main.cpp sum.cu)
  > target_link_libraries(app CUDA::cudart CUDA::cuda_driver)
  > add_executable(app_static main.cpp sum.cu)
  > target_link_libraries(app_static CUDA::cudart_static)
  > message("${CUDAToolkit_VERSION} ${CUDAToolkit_BIN_DIR} ${CMAKE_CUDA_COMPILER}")
  > EOF
  $ eval "$(warpcc env)"
  $ cmake -B build 2>&1 > /dev/null | anonymise
  13.0.0 ROOT/bin ROOT/bin/nvcc
  $ quietly cmake --build build && build/app && build/app_static
  total 30: cudaSuccess
  total 30: cudaSuccess
