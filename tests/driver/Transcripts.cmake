# A .t file is a whole test: commands, each followed by exactly what it prints. See run-transcript.
# TOOLS is a folder of programs that take the place of the system's.
function(add_transcript_tests suite)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" TOOLS FILES)
  file(GLOB transcripts CONFIGURE_DEPENDS ${arg_FILES})
  foreach(transcript ${transcripts})
    cmake_path(GET transcript STEM name)
    add_test(NAME ${suite}/${name}
             COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run-transcript" "${CMAKE_BINARY_DIR}" "${transcript}" ${arg_TOOLS})
    set_tests_properties(${suite}/${name} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endfunction()
