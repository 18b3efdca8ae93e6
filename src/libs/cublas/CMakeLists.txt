# The runtime's workers share out the work, so this takes the OpenBLAS that has no threads: see cpu/openblas.c.
find_library(WARPCC_OPENBLAS NAMES openblas-serial/libopenblas.a)
find_path(WARPCC_OPENBLAS_HEADERS NAMES openblas_config.h PATH_SUFFIXES openblas-serial)
if(NOT WARPCC_OPENBLAS OR NOT WARPCC_OPENBLAS_HEADERS)
  toolkit_refuse_libraries("is missing: install libopenblas-serial-dev, then build warpcc again" cublas cublasLt)
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
toolkit_library(cublas SOURCES ${sources} EXPORTS "cublas*" ALIASES cublasLt LIBRARIES "${WARPCC_OPENBLAS}" -lm
                WRAPS blas_memory_alloc blas_memory_free gotoblas_dynamic_quit getenv)
target_include_directories(warpcc_cublas SYSTEM PRIVATE "${WARPCC_OPENBLAS_HEADERS}")
# Complex products follow the schoolbook formula, as on a GPU. Lt's objects are declared as arrays of words.
target_compile_options(warpcc_cublas PRIVATE -fcomplex-arithmetic=improved -fno-math-errno -fno-strict-aliasing)
