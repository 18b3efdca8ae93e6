# Built by `make bench` alone. The harness compiles the .cu files itself, so that it can time that too.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB programs CONFIGURE_DEPENDS kernels/*.cu overheads/*.cu)
foreach(program ${programs})
  cmake_path(GET program STEM name)
  add_custom_command(
    OUTPUT ${name}.cl
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/worker/to_opencl.py" "${program}" ${name}.cl
    DEPENDS "${program}" worker/to_opencl.py worker/prelude.cl
    VERBATIM)
  list(APPEND translations ${name}.cl)
endforeach()

file(GLOB worker_sources CONFIGURE_DEPENDS worker/*.c)
add_library(bench_worker STATIC EXCLUDE_FROM_ALL ${worker_sources})
target_include_directories(bench_worker SYSTEM PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(bench_worker PRIVATE _GNU_SOURCE CL_TARGET_OPENCL_VERSION=300)
set_target_properties(bench_worker PROPERTIES POSITION_INDEPENDENT_CODE ON)

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.c)
add_executable(bench EXCLUDE_FROM_ALL ${harness_sources} ${translations})
target_link_libraries(bench PRIVATE bench_worker warpcc_support m)
target_compile_definitions(bench PRIVATE _GNU_SOURCE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                         BUILD_FOLDER="${CMAKE_BINARY_DIR}")
set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_NAME run)

add_subdirectory(libraries)
