include(../driver/Transcripts.cmake)
add_transcript_tests(visual-studio FILES *.t TOOLS "${CMAKE_CURRENT_SOURCE_DIR}/bin")
