CMake finds cuBLAS in each of its ways. Only the static form needs nothing of warpcc to run.

  $ . "$TESTDIR/enter-project.sh"
  $ cat > dot.c <<'EOF'
  > #include <cublas.h>
  > #include <stdio.h>
  > int main(void)
  > {
  >     float host[] = {1, 2, 3}, *x;
  >     cublasInit(), cublasAlloc(3, sizeof *x, (void **)&x), cublasSetVector(3, sizeof *x, host, 1, x, 1);
  >     printf("%g\n", cublasSdot(3, x, 1, x, 1));
  > }
  > EOF
  $ cat > CMakeLists.txt <<'EOF'
  > cmake_minimum_required(VERSION 3.18)
  > project(dot LANGUAGES C)
  > find_package(CUDAToolkit REQUIRED)
  > find_package(CUDA REQUIRED)
  > foreach(name shared static old)
  >   add_executable(${name} dot.c)
  > endforeach()
  > target_link_libraries(shared CUDA::cublas CUDA::cublasLt)
  > target_link_libraries(static CUDA::cublas_static CUDA::cudart_static)
  > target_include_directories(old PRIVATE ${CUDA_INCLUDE_DIRS})
  > target_link_libraries(old ${CUDA_LIBRARIES} ${CUDA_CUBLAS_LIBRARIES})
  > EOF
  $ eval "$(warpcc env)"
  $ quietly cmake -B build && quietly cmake --build build
  $ for name in shared static old; do echo "$name $(build/$name) $(readelf -d build/$name | grep -c 'NEEDED.*warpcc-cublas')"; done
  shared 14 1
  static 14 0
  old 14 1

The library shows no name of OpenBLAS, which a program may link too.

  $ nm -D --defined-only "$(ldd build/shared | grep -o '/.*libwarpcc-cublas.so')" | grep -vc ' cublas'
  0
  [1]

Each function that ends in _v2 has its plain name in cublas_v2.h.

  $ nm -D --defined-only "$(ldd build/shared | grep -o '/.*libwarpcc-cublas.so')" | grep -o 'cublas.*_v2.*' > defined
  $ (echo '#include <cublas_v2.h>'; sed 's/_v2//' defined) > names.c
  $ warpcc -E names.c | grep -x 'cublas[A-Za-z0-9_]*' | diff - defined && wc -l < defined
  314

A function that is missing stops the build.

  $ printf '#include <cublas_v2.h>\nint main() { return cublasLoggerConfigure(1, 0, 0, 0); }\n' > log.cu
  $ warpcc log.cu -lcublas 2>&1 | grep -o -m1 'warpcc does not have.*yet'
  warpcc does not have cublasLoggerConfigure yet
