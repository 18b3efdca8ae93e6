CMake's CUDA language, told nothing but the compiler's name.

  $ . "$TESTDIR/enter-project.sh"
  $ cat > CMakeLists.txt <<'EOF'
  > cmake_minimum_required(VERSION 3.18)
  > project(sum LANGUAGES CXX CUDA)
  > include_directories(include ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
  > add_compile_options(-Wall -Werror=format -fipa-pta)
  > add_executable(app main.cpp sum.cu)
  > add_library(sum SHARED sum.cu)
  > add_executable(app_shared main.cpp)
  > target_link_libraries(app_shared sum)
  > enable_testing()
  > add_test(NAME app COMMAND app)
  > message("${CMAKE_CUDA_COMPILER_ID} ${CMAKE_CUDA_COMPILER_VERSION} ${CMAKE_CUDA_ARCHITECTURES}")
  > EOF
  $ cmake -B make -DCMAKE_CUDA_COMPILER=warpcc > /dev/null
  NVIDIA 13.0.0 80
  $ cmake -B ninja -DCMAKE_CUDA_COMPILER=warpcc -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_ARCHITECTURES=native > /dev/null
  NVIDIA 13.0.0 native
  $ for b in make ninja; do quietly cmake --build $b && $b/app && $b/app_shared; done
  total 30: cudaSuccess
  total 30: cudaSuccess
  total 30: cudaSuccess
  total 30: cudaSuccess
  $ quietly ctest --test-dir make --no-tests=error

Nothing is built twice, until a header changes.

  $ cmake --build ninja
  ninja: no work to do.
  $ change_header
  $ for b in make ninja; do quietly cmake --build $b --target app && $b/app; done
  total 50: cudaSuccess
  total 50: cudaSuccess
