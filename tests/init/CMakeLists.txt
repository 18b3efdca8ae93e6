include(../driver/Transcripts.cmake)
add_transcript_tests(init FILES *.t)
add_transcript_tests(init/latest FILES cmake.t meson.t TOOLS "${CMAKE_BINARY_DIR}/venv/bin")
