include(Transcripts.cmake)
add_transcript_tests(driver FILES cases/*.t)
add_test(NAME driver/every-option
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/every_option.py" "${CMAKE_BINARY_DIR}/bin/warpcc")
