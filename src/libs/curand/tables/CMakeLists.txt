# cuRAND's tables, which the main build makes for every target: the public ones in the toolkit, and the rest in `tables`.
set(public "${WARPCC_TOOLKIT}/include")

add_executable(curand_jumps jumps.c)
target_compile_options(curand_jumps PRIVATE -O2)
set(jumps "${public}/curand_precalc.h" "${tables}/mt19937_jumps.h")
add_custom_command(OUTPUT ${jumps} COMMAND curand_jumps ${jumps} DEPENDS curand_jumps VERBATIM)
add_custom_target(curand_tables DEPENDS ${jumps})
foreach(dependent warpcc_curand ${WARPCC_OTHER_TARGETS})
  add_dependencies(${dependent} curand_tables)
endforeach()
install(FILES "${public}/curand_precalc.h" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/include")

# Sets `result` to the braces that initialise `array` in the C++ file `header`.
function(read_initialiser result header array)
  file(READ "${header}" text)
  if(NOT text MATCHES "${array}\\[[^]]*\\][ \n]*= *({[^;]*});")
    message(FATAL_ERROR "${header} does not define ${array}")
  endif()
  string(REPLACE UINT32_C "" numbers "${CMAKE_MATCH_1}")
  set(${result} "${numbers}" PARENT_SCOPE)
endfunction()

# Joe and Kuo's polynomials and first direction numbers.
find_file(WARPCC_SOBOL_TABLE boost/random/detail/sobol_table.hpp REQUIRED)
read_initialiser(polynomials "${WARPCC_SOBOL_TABLE}" sobol_a)
read_initialiser(directions "${WARPCC_SOBOL_TABLE}" sobol_minit)
file(CONFIGURE OUTPUT "${tables}/joe_kuo.h" @ONLY CONTENT [[
static const uint16_t joe_kuo_polynomials[] = @polynomials@;
static const uint16_t joe_kuo_numbers[] = @directions@;
]])

# The parameter sets that come with rocRAND, under their licences.
if(WARPCC_MTGP32_SETS)
  read_initialiser(sets "${WARPCC_MTGP32_SETS}" mtgp32dc_params_fast_11213)
  file(READ "${WARPCC_MTGP32_SETS}" licences)
  string(REGEX REPLACE "#ifndef.*" "" licences "${licences}")
  toolkit_text(include/curand_mtgp32dc_p_11213.h "${licences}#pragma once\n#include \"curand_mtgp32.h\"
/* NOLINTBEGIN */
__attribute__((unused)) static mtgp32_params_fast_t mtgp32dc_params_fast_11213[] = ${sets};
/* NOLINTEND */\n")
else()
  message(WARNING "rocRAND's headers were not found, so cuRAND will lack MTGP32. `make` fetches them.")
endif()
file(CONFIGURE OUTPUT "${tables}/has_mtgp32.h" CONTENT "#cmakedefine01 WARPCC_MTGP32_SETS\n")
