toolkit_library(curand SOURCES api.c fill.c poisson.c sobol.c EXPORTS curand* LIBRARIES -lm)
toolkit_variants(curand engines.c)
toolkit_variants(curand twisters.c)
toolkit_variants(curand distributions.c BOTH_PRECISIONS)
set(tables "${WARPCC_PREFIX}/curand-tables")
target_include_directories(warpcc_curand SYSTEM PRIVATE "${tables}" "${WARPCC_TOOLKIT}/include")
# Every level of CPU gives the same bits.
target_compile_options(warpcc_curand PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
target_compile_options(warpcc_curand PRIVATE -fforce-enable-int128) # for src/device/maths, on 32-bit targets

if(NOT WARPCC_IS_NESTED)
  add_subdirectory(tables)
endif()
