find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_file(WARPCC_SOBOL_TABLE boost/random/detail/sobol_table.hpp REQUIRED)

toolkit_library(curand SOURCES api.c fill.c poisson.c sobol.c EXPORTS curand* LIBRARIES -lm)
toolkit_variants(curand engines.c)
toolkit_variants(curand distributions.c BOTH_PRECISIONS)
target_include_directories(warpcc_curand PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(warpcc_curand SYSTEM PRIVATE "${WARPCC_TOOLKIT}/include")
# Every level of CPU gives the same bits.
target_compile_options(warpcc_curand PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)

function(curand_table table output)
  add_custom_command(OUTPUT "${output}" DEPENDS tables.py ${ARGN} VERBATIM
                     COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/tables.py" ${table} "${output}" ${ARGN})
  target_sources(warpcc_curand PRIVATE "${output}")
endfunction()

curand_table(skips "${WARPCC_TOOLKIT}/include/curand_precalc.h")
install(FILES "${WARPCC_TOOLKIT}/include/curand_precalc.h" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/include")
curand_table(sobol "${CMAKE_CURRENT_BINARY_DIR}/joe_kuo.h" "${WARPCC_SOBOL_TABLE}")
