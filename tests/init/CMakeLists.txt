include(../driver/Transcripts.cmake)
add_transcript_tests(init FILES *.t TOOLS "${CMAKE_CURRENT_SOURCE_DIR}/../visual-studio/bin")
add_transcript_tests(init/latest FILES cmake.t meson.t TOOLS "${CMAKE_BINARY_DIR}/venv/bin")
