A project from the days of CUDA 3.0: emulation mode, 32 bits, and both chosen after find_package.

  $ test "$(uname -m)" = x86_64 || exit 80 # skipped
  $ cp "$TESTDIR/emulation/greet.cu" .
  $ cat > CMakeLists.txt <<'EOF'
  > cmake_minimum_required(VERSION 2.8)
  > project(greet)
  > find_package(CUDA)
  > add_definitions(-Wall)
  > set(CUDA_BUILD_EMULATION ON)
  > set(CUDA_64_BIT_DEVICE_CODE OFF)
  > set(CMAKE_C_FLAGS -m32)
  > set(CMAKE_CXX_FLAGS -m32)
  > cuda_add_executable(greet greet.cu)
  > EOF
  $ export CMAKE_POLICY_VERSION_MINIMUM=3.5
  $ quietly cmake -B late -DCUDA_TOOLKIT_ROOT_DIR="$(warpcc --print-toolkit)"
  $ quietly cmake --build late && late/greet | uniq -c
      128 Hello from a program with 32-bit pointers.

With warpcc's module, emulation may also be chosen before find_package, and stays chosen.

  $ sed -i '/^set(/d' CMakeLists.txt
  $ quietly cmake -B early -DCMAKE_MODULE_PATH="$(warpcc --print-toolkit)/integrations/cmake" -DCUDA_BUILD_EMULATION=ON
  $ quietly cmake early
  $ quietly cmake --build early && early/greet | uniq -c
      128 Hello from a program with 64-bit pointers.
