The old FindCUDA module.

  $ . "$TESTDIR/enter-project.sh"
  $ cat > CMakeLists.txt <<'EOF'
  > cmake_minimum_required(VERSION 3.10)
  > project(sum)
  > find_package(CUDA REQUIRED)
  > include_directories(include)
  > cuda_add_executable(app main.cpp sum.cu)
  > EOF
  $ quietly cmake -B build -DCUDA_TOOLKIT_ROOT_DIR="$(warpcc --print-toolkit)" -DCMAKE_BUILD_TYPE=Release
  $ quietly cmake --build build && build/app
  total 30: cudaSuccess
  $ change_header
  $ quietly cmake --build build && build/app
  total 50: cudaSuccess
