include(../driver/Transcripts.cmake)
add_transcript_tests(check FILES *.t)

# A .cu file is a whole test: see run.py.
file(GLOB programs CONFIGURE_DEPENDS *.cu)
foreach(program ${programs})
  cmake_path(GET program STEM name)
  add_test(NAME check/${name} COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/run.py"
                                      "${CMAKE_BINARY_DIR}/bin/warpcc" "${program}")
endforeach()
