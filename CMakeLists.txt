cmake_minimum_required(VERSION 3.20)

include(cmake/Llvm.cmake)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type")
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "The oldest macOS")

project(warpcc VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Asserts stay on: a compiler that stops is better than one that is wrong.
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g")

option(WARPCC_WERROR "Treat compiler warnings as errors" OFF)
set(WARPCC_WARNINGS -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${WARPCC_WERROR}>:-Werror>)
add_compile_options(${WARPCC_WARNINGS} $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
include_directories(src)

include(cmake/Layout.cmake)
include(cmake/Targets.cmake)

# What programs link is built for every target, and the rest only for this machine.
foreach(part src/openmp src/runtime src/libs/cutil)
  add_subdirectory(${part})
endforeach()
# The toolkit for Windows gets its nvcc.exe from any machine, and macOS's driver is checked there.
if(NOT WARPCC_IS_NESTED OR WARPCC_TARGET STREQUAL x86_64-w64-mingw32 OR (APPLE AND NOT CMAKE_HOST_APPLE))
  add_subdirectory(src/support)
  add_subdirectory(src/driver)
endif()
add_subdirectory(src/libs)
if(WARPCC_IS_NESTED)
  return()
endif()

enable_language(CXX)
enable_testing()
add_subdirectory(src/device)
add_subdirectory(src/kernel)
option(BUILD_TESTING "Build the tests and benchmarks too" ON)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND BUILD_TESTING)
  add_subdirectory(bench)
endif()
if(NOT WIN32)
  if(BUILD_TESTING)
    add_subdirectory(tests)
  endif()
  include(cmake/Packages.cmake)
endif()
