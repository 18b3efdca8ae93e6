Device code that calls into a static library.

  $ . "$TESTDIR/enter-project.sh"
  $ cat > CMakeLists.txt <<'EOF'
  > cmake_minimum_required(VERSION 3.18)
  > project(sum LANGUAGES CXX CUDA)
  > set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
  > include_directories(include ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
  > add_library(callee STATIC callee.cu)
  > add_executable(app main.cpp caller.cu)
  > target_link_libraries(app callee)
  > EOF
  $ quietly cmake -B build -DCMAKE_CUDA_COMPILER=warpcc
  $ quietly cmake --build build && build/app
  total 530: cudaSuccess
  $ change_header
  $ quietly cmake --build build && build/app
  total 550: cudaSuccess
