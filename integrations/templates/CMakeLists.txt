cmake_minimum_required(VERSION 3.18)

# warpcc, unless CUDACXX or -DCMAKE_CUDA_COMPILER names another compiler.
if(NOT CMAKE_CUDA_COMPILER AND "$ENV{CUDACXX}" STREQUAL "")
  find_program(CMAKE_CUDA_COMPILER warpcc REQUIRED)
endif()
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")

project(saxpy LANGUAGES CXX CUDA)

# For clangd, which cannot read nvcc's options files.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CUDA_USE_RESPONSE_FILE_FOR_INCLUDES OFF)

add_executable(saxpy main.cpp saxpy.cu)
target_compile_options(saxpy PRIVATE $<$<AND:$<CONFIG:Debug>,$<COMPILE_LANGUAGE:CUDA>>:-G>)

enable_testing()
add_test(NAME saxpy COMMAND saxpy)
