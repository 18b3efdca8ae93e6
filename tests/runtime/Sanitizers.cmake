# The target runtime-stress builds the runtime and these tests with each sanitizer, and has stress.sh run them.
get_target_property(runtime_sources warpcc_runtime SOURCES)
list(TRANSFORM runtime_sources PREPEND "${PROJECT_SOURCE_DIR}/src/runtime/" REGEX "^os/")
set(engine_sources ${runtime_sources})
list(FILTER engine_sources INCLUDE REGEX "/engine/(fibers|runner).c$")

# Kernels find their local variables on the real stack.
set(options_address -fsanitize=address,undefined -fno-sanitize-recover=all -fsanitize-address-use-after-return=never)
set(options_thread -fsanitize=thread)
# Fibers never change threads, so all that ThreadSanitizer must not see is the frames that they abandon.
set_source_files_properties(${engine_sources} ${sources} PROPERTIES COMPILE_OPTIONS
  "$<$<STREQUAL:$<TARGET_PROPERTY:SANITIZER>,thread>:-fno-sanitize-thread-func-entry-exit>")

add_custom_target(runtime-stress COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/stress.sh" "${CMAKE_CURRENT_BINARY_DIR}" USES_TERMINAL)
add_dependencies(runtime-stress runtime_load)
foreach(sanitizer address thread)
  set(targets runtime_${sanitizer})
  add_library(runtime_${sanitizer} OBJECT ${runtime_sources} harness.c)
  target_include_directories(runtime_${sanitizer} PUBLIC "${PROJECT_SOURCE_DIR}/include")
  target_compile_definitions(runtime_${sanitizer} PUBLIC _GNU_SOURCE)
  target_compile_options(runtime_${sanitizer} PUBLIC ${options_${sanitizer}} -O1 -fno-omit-frame-pointer)
  target_link_options(runtime_${sanitizer} PUBLIC ${options_${sanitizer}})
  foreach(name ${names})
    add_runtime_program(runtime_${name}_${sanitizer} ${name} runtime_${sanitizer})
    add_dependencies(runtime-stress runtime_${name}_${sanitizer})
    list(APPEND targets runtime_${name}_${sanitizer})
  endforeach()
  set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF SANITIZER ${sanitizer})
endforeach()
add_library(runtime_sanitized_stacks OBJECT EXCLUDE_FROM_ALL sanitized_stacks.c)
target_include_directories(runtime_sanitized_stacks PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_sources(runtime_address INTERFACE $<TARGET_OBJECTS:runtime_sanitized_stacks>)
target_link_options(runtime_address PUBLIC LINKER:--wrap=make_fcontext,--wrap=__asan_handle_no_return)
