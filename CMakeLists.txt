cmake_minimum_required(VERSION 3.20)

# warpcc is built by the clang that it later drives, so one LLVM serves both.
find_program(WARPCC_LLVM_CONFIG NAMES llvm-config-22 REQUIRED)
execute_process(COMMAND "${WARPCC_LLVM_CONFIG}" --bindir OUTPUT_VARIABLE WARPCC_LLVM_BIN
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_C_COMPILER "${WARPCC_LLVM_BIN}/clang" CACHE FILEPATH "C compiler")
set(CMAKE_CXX_COMPILER "${WARPCC_LLVM_BIN}/clang++" CACHE FILEPATH "C++ compiler")
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type")

project(warpcc VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Asserts stay on: a compiler that stops is better than one that is wrong.
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g")

option(WARPCC_WERROR "Treat compiler warnings as errors" OFF)
set(WARPCC_WARNINGS -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${WARPCC_WERROR}>:-Werror>)
add_compile_options(${WARPCC_WARNINGS} $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
include_directories(src)

# The build folder has the installed layout, so it is usable in place:
#   bin/warpcc
#   lib/warpcc/    a CUDA toolkit: bin/nvcc, include, lib64, and the kernel compiler with its library in nvvm/
set(WARPCC_TOOLKIT_SUBDIR lib/warpcc)
set(WARPCC_TOOLKIT "${CMAKE_BINARY_DIR}/${WARPCC_TOOLKIT_SUBDIR}")

include(cmake/Widths.cmake)

enable_testing()
foreach(part src/support src/device src/kernel src/openmp src/runtime src/driver src/libs tests bench)
  add_subdirectory(${part})
endforeach()
