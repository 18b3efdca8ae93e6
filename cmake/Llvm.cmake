# Finds LLVM, before the project has a compiler. warpcc is built by the clang that it later drives, so one LLVM serves
# both. tools/setup prefers the same releases, in the same order.
set(releases 22 19)
if(NOT "$ENV{WARPCC_LLVM}" STREQUAL "")
  set(releases "$ENV{WARPCC_LLVM}")
endif()
set(homebrew_prefixes $ENV{HOMEBREW_PREFIX} /opt/homebrew /usr/local)
foreach(release ${releases})
  find_program(WARPCC_LLVM_CONFIG llvm-config-${release})
  list(TRANSFORM homebrew_prefixes APPEND /opt/llvm@${release}/bin OUTPUT_VARIABLE kegs)
  find_program(WARPCC_LLVM_CONFIG llvm-config PATHS ${kegs} NO_DEFAULT_PATH)
endforeach()
if(NOT WARPCC_LLVM_CONFIG)
  list(JOIN releases " or " releases)
  message(FATAL_ERROR "LLVM ${releases} was not found. `make` installs it; or name its llvm-config with -DWARPCC_LLVM_CONFIG=")
endif()

foreach(query bindir version)
  execute_process(COMMAND "${WARPCC_LLVM_CONFIG}" --${query} OUTPUT_VARIABLE llvm_${query}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
string(REGEX MATCH "^[0-9]+" WARPCC_LLVM_MAJOR "${llvm_version}")
# Homebrew's Cellar names the exact version, which the next upgrade removes.
string(REGEX REPLACE "/Cellar/llvm[^/]*/[^/]+/" "/opt/llvm@${WARPCC_LLVM_MAJOR}/" WARPCC_LLVM_BIN "${llvm_bindir}")
set(CMAKE_C_COMPILER "${WARPCC_LLVM_BIN}/clang" CACHE FILEPATH "C compiler")
set(CMAKE_CXX_COMPILER "${WARPCC_LLVM_BIN}/clang++" CACHE FILEPATH "C++ compiler")
