include(../driver/Transcripts.cmake)

# Each transcript drives a real tool: Debian's, and for CMake and Meson also the latest, from tools/packages/test.pip.
add_transcript_tests(integrations FILES *.t)
add_transcript_tests(integrations/latest FILES cmake-*.t install.t meson.t TOOLS "${CMAKE_BINARY_DIR}/venv/bin")
