An installed tree works wherever it is moved, and hides no other nvcc.

  $ . "$TESTDIR/enter-project.sh"
  $ quietly cmake --install "$BUILD" --prefix "$PWD/first"; mv first 'new hôme'
  $ ls 'new hôme/bin'
  warpcc
  $ export PATH="$PWD/new hôme/bin:$PATH"
  $ test "$(warpcc --print-toolkit)" = "$(pwd -P)/new hôme/lib/warpcc"
  $ find 'new hôme' -type l \( -lname '/*' -o -xtype l \)

  $ warpcc -Iinclude main.cpp sum.cu -cudart shared -run
  total 30: cudaSuccess
  $ warpcc -c -Iinclude main.cpp sum.cu && g++ main.o sum.o "-L$(warpcc --print-toolkit)/lib64" -lcudart && ./a.out
  total 30: cudaSuccess
  $ ldd a.out | grep -c "$BUILD"
  0
  [1]

  $ cat > CMakeLists.txt <<'EOF'
  > cmake_minimum_required(VERSION 3.18)
  > project(sum LANGUAGES CXX CUDA)
  > include_directories(include ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
  > add_executable(app main.cpp sum.cu)
  > EOF
  $ eval "$(warpcc env)"
  $ quietly cmake -B build && quietly cmake --build build && build/app
  total 30: cudaSuccess
