file(GLOB sources CONFIGURE_DEPENDS *.c api/*.c typed/*.c)
if(APPLE)
  find_library(WARPCC_ACCELERATE Accelerate)
  if(NOT WARPCC_ACCELERATE) # as in the SDK that tools/macos-sdk makes
    return()
  endif()
  # Accelerate.h would declare LAPACK too, in a form that differs between releases.
  set(headers "${WARPCC_ACCELERATE}/Frameworks/vecLib.framework/Headers")
  toolkit_library(cublas SOURCES ${sources} cpu/accelerate.c EXPORTS "cublas*" ALIASES cublasLt)
  target_compile_options(warpcc_cublas PRIVATE -Wno-deprecated-declarations)
else()
  # The runtime's workers share out the work, so this takes the OpenBLAS that has no threads: see cpu/openblas.c.
  find_library(WARPCC_OPENBLAS NAMES openblas-serial/libopenblas.a)
  find_path(WARPCC_OPENBLAS_HEADERS NAMES openblas_config.h PATH_SUFFIXES openblas-serial)
  if(NOT WARPCC_OPENBLAS OR NOT WARPCC_OPENBLAS_HEADERS)
    toolkit_refuse_libraries("is missing: install libopenblas-serial-dev, then build warpcc again" cublas cublasLt)
    return()
  endif()
  set(headers "${WARPCC_OPENBLAS_HEADERS}")
  toolkit_library(cublas SOURCES ${sources} cpu/openblas.c EXPORTS "cublas*" ALIASES cublasLt
                  LIBRARIES "${WARPCC_OPENBLAS}" -lm WRAPS blas_memory_alloc blas_memory_free gotoblas_dynamic_quit getenv)
endif()
target_include_directories(warpcc_cublas SYSTEM PRIVATE "${headers}")
# Complex products follow the schoolbook formula, as on a GPU. Lt's objects are declared as arrays of words.
target_compile_options(warpcc_cublas PRIVATE -fcomplex-arithmetic=improved -fno-math-errno -fno-strict-aliasing)
