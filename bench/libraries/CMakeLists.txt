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
