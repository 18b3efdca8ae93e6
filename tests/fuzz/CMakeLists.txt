include(../driver/Transcripts.cmake)
add_transcript_tests(fuzz FILES *.t)

# libFuzzer programs for the parsers, which only the target `fuzzers` builds. campaign.py runs them.
set(src "${PROJECT_SOURCE_DIR}/src")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -O1 -gline-tables-only)
add_compile_definitions(_GNU_SOURCE WARPCC_FUZZING)
add_link_options(${sanitizers} -Wl,--wrap=fopen)
add_custom_target(fuzzers)

file(GLOB support CONFIGURE_DEPENDS "${src}/support/*.c")
add_library(fuzz_support STATIC EXCLUDE_FROM_ALL ${support} harness.c)

# A copy of a target's sources that match a pattern, with the sanitisers.
function(add_fuzzed_library name target pattern)
  get_target_property(sources ${target} SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]*$")
  list(FILTER sources INCLUDE REGEX "${pattern}")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  target_include_directories(${name} SYSTEM PUBLIC $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
endfunction()

add_fuzzed_library(fuzzed_cutil cutil .)
add_fuzzed_library(fuzzed_driver warpcc "/driver/(dialect/|init/)?[a-z_]*\\.c$")
target_link_options(fuzzed_driver INTERFACE
                    -Wl,--wrap=os_succeeds,--wrap=os_file_contains,--wrap=os_make_link,--wrap=bytes_write_file)

# The rest of the kernel compiler serves as it was built.
set(readers "/kernel/(ptx/[a-z_]*|ir/build)\\.c")
add_fuzzed_library(fuzzed_ptx warpcc-kernel "${readers}$")
add_library(fuzz_kernel_rest STATIC EXCLUDE_FROM_ALL
            "$<FILTER:$<TARGET_OBJECTS:warpcc-kernel>,EXCLUDE,\\.dir/(ptx/[a-z_]*|ir/build|main)\\.c>")
set_target_properties(fuzz_kernel_rest PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(fuzzed_ptx PUBLIC fuzz_kernel_rest "${WARPCC_LLVM_LIBRARY}")
target_link_libraries(fuzz_kernel_rest PUBLIC fuzzed_ptx)

function(add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.c ${arg_SOURCES})
  target_link_libraries(fuzz_${name} PRIVATE ${arg_LIBRARIES} fuzz_support)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

add_fuzzer(command_line SOURCES driver_harness.c LIBRARIES fuzzed_driver)
add_fuzzer(options_files SOURCES driver_harness.c LIBRARIES fuzzed_driver)
add_fuzzer(dialect SOURCES driver_harness.c LIBRARIES fuzzed_driver)
add_fuzzer(inline_ptx SOURCES ptx_harness.c ptx_mutator.c LIBRARIES fuzzed_ptx)
add_fuzzer(ptx_module SOURCES ptx_harness.c ptx_mutator.c LIBRARIES fuzzed_ptx)
add_fuzzer(image)
add_fuzzer(cutil LIBRARIES fuzzed_cutil)
