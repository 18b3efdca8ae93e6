# Each test_*.c is a program whose kernels are written by hand against the ABI, so the runtime is tested on its own.
add_library(runtime_harness OBJECT harness.c)
target_link_libraries(runtime_harness PUBLIC cudart_static)
target_compile_definitions(runtime_harness PUBLIC _GNU_SOURCE)
target_compile_options(runtime_harness PUBLIC -fno-omit-frame-pointer)

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
foreach(source ${sources})
  cmake_path(GET source STEM stem)
  string(REPLACE "test_" "" name ${stem})
  add_executable(runtime_${name} ${source})
  target_link_libraries(runtime_${name} runtime_harness m)
  foreach(threads 1 2 7)
    add_test(NAME runtime/${name}-${threads}-threads COMMAND runtime_${name})
    set_tests_properties(runtime/${name}-${threads}-threads PROPERTIES ENVIRONMENT WARPCC_THREADS=${threads} TIMEOUT 60)
  endforeach()
endforeach()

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
