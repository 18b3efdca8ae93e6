# Each test_*.c is a program whose kernels are written by hand against the ABI, so the runtime is tested on its own.
add_library(runtime_harness OBJECT harness.c)
target_link_libraries(runtime_harness PUBLIC cudart_static)
target_compile_definitions(runtime_harness PUBLIC _GNU_SOURCE)
target_compile_options(runtime_harness PUBLIC -fno-omit-frame-pointer)

# The functions of the C library that a test replaces.
set(wrapped_quotas fopen)
set(wrapped_shortage malloc calloc realloc aligned_alloc memalign tsearch atexit mmap pthread_create)
# The numbers of workers with which it runs, where they are not the usual ones.
set(threads_load 1 2 64)
set(threads_quotas 1)
set(threads_shortage 2)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.c)
list(TRANSFORM sources REPLACE "^test_(.*).c$" "\\1" OUTPUT_VARIABLE names)

function(add_runtime_program target name)
  add_executable(${target} test_${name}.c)
  target_link_libraries(${target} ${ARGN} m)
  list(TRANSFORM wrapped_${name} PREPEND LINKER:--wrap=)
  target_link_options(${target} PRIVATE ${wrapped_${name}})
endfunction()

foreach(name ${names})
  add_runtime_program(runtime_${name} ${name} runtime_harness)
  if(NOT threads_${name})
    set(threads_${name} 1 2 7)
  endif()
  foreach(threads ${threads_${name}})
    add_test(NAME runtime/${name}-${threads}-threads COMMAND runtime_${name})
    set_tests_properties(runtime/${name}-${threads}-threads PROPERTIES ENVIRONMENT WARPCC_THREADS=${threads} TIMEOUT 120)
  endforeach()
endforeach()
include(Sanitizers.cmake)

add_executable(runtime_race_model race_model.c "${PROJECT_SOURCE_DIR}/src/runtime/engine/race.c")
target_include_directories(runtime_race_model PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(runtime_race_model PRIVATE _GNU_SOURCE)
add_test(NAME runtime/race COMMAND runtime_race_model)

add_executable(runtime_joining_model joining_model.c "${PROJECT_SOURCE_DIR}/src/runtime/schedule/joining.c")
target_include_directories(runtime_joining_model PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(runtime_joining_model PRIVATE _GNU_SOURCE)
add_test(NAME runtime/joining COMMAND runtime_joining_model)

# The plug-in holds a runtime of its own, as a library that warpcc links does.
add_library(runtime_plugin MODULE plugin.c harness.c)
target_link_libraries(runtime_plugin cudart_static)
target_compile_definitions(runtime_plugin PRIVATE _GNU_SOURCE)
add_library(runtime_shared_plugin MODULE plugin.c harness.c)
target_link_libraries(runtime_shared_plugin cudart)
target_compile_definitions(runtime_shared_plugin PRIVATE _GNU_SOURCE)
add_executable(runtime_plugin_host plugin_host.c)
target_link_libraries(runtime_plugin_host ${CMAKE_DL_LIBS})
foreach(plugin plugin shared_plugin)
  add_test(NAME runtime/unload-${plugin} COMMAND runtime_plugin_host $<TARGET_FILE:runtime_${plugin}>)
endforeach()

add_test(NAME runtime/exports
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/check_exports.py" "${WARPCC_LLVM_BIN}"
                 "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:cudart> "${PROJECT_BINARY_DIR}/src/runtime/cudart.o")

include(../driver/Transcripts.cmake)
add_transcript_tests(runtime FILES *.t)
