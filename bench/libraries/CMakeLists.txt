# The target bench-NAME builds and runs NAME.c, and bench-libraries runs them all, one at a time.
add_custom_target(bench-libraries)

# The other arguments are what it links besides the library itself.
function(library_benchmark name)
  if(NOT TARGET ${name})
    return()
  endif()
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.c frame.c ../worker/clock.c)
  target_compile_definitions(bench_${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(bench_${name} PRIVATE ${name}_static m ${ARGN})
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  add_custom_target(bench-${name} COMMAND bench_${name} USES_TERMINAL)
  add_dependencies(bench-libraries bench-${name})
endfunction()

find_library(WARPCC_THREADED_OPENBLAS NAMES openblas-pthread/libopenblas.so)
if(WARPCC_THREADED_OPENBLAS)
  library_benchmark(cublas "${WARPCC_THREADED_OPENBLAS}")
endif()

# These two find the compiler from their own place, so they are linked as users link them.
add_executable(bench_driver_api EXCLUDE_FROM_ALL driver_api.c ../worker/clock.c)
add_dependencies(bench_driver_api cuda nvrtc cudart_by_path)
target_include_directories(bench_driver_api PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(bench_driver_api PRIVATE _GNU_SOURCE CACHE_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/cache")
target_link_libraries(bench_driver_api PRIVATE "-L${WARPCC_TOOLKIT}/lib64" -lcuda -lnvrtc)
add_custom_target(bench-driver-api COMMAND bench_driver_api USES_TERMINAL)
add_dependencies(bench-libraries bench-driver-api)
library_benchmark(cufft fftw3f_threads fftw3_threads fftw3f fftw3)
library_benchmark(curand dSFMT)
