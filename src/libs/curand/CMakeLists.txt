find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_file(WARPCC_SOBOL_TABLE boost/random/detail/sobol_table.hpp REQUIRED)

toolkit_library(curand SOURCES api.c fill.c poisson.c sobol.c EXPORTS curand* LIBRARIES -lm)
toolkit_variants(curand engines.c)
toolkit_variants(curand twisters.c)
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

function(public_curand_table table header)
  curand_table(${table} "${WARPCC_TOOLKIT}/include/${header}" ${ARGN})
  install(FILES "${WARPCC_TOOLKIT}/include/${header}" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/include")
endfunction()

public_curand_table(skips curand_precalc.h)
curand_table(mt19937 "${CMAKE_CURRENT_BINARY_DIR}/mt19937_jumps.h")
curand_table(sobol "${CMAKE_CURRENT_BINARY_DIR}/joe_kuo.h" "${WARPCC_SOBOL_TABLE}")

if(WARPCC_MTGP32_SETS)
  public_curand_table(mtgp32 curand_mtgp32dc_p_11213.h "${WARPCC_MTGP32_SETS}")
  target_compile_definitions(warpcc_curand PRIVATE HAS_MTGP32)
else()
  message(WARNING "rocRAND's headers were not found, so cuRAND will lack MTGP32. `make` fetches them.")
endif()
