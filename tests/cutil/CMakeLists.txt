file(GLOB tests CONFIGURE_DEPENDS test_*.c)
foreach(test ${tests})
  string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name "${test}")
  add_executable(cutil_${name} "${test}" harness.c)
  target_compile_definitions(cutil_${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(cutil_${name} PRIVATE cutil)
  add_test(NAME cutil/${name} COMMAND cutil_${name})
endforeach()

add_test(NAME cutil/vector-maths COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/../run_program.py"
                                         "${CMAKE_BINARY_DIR}/bin/warpcc" "${CMAKE_CURRENT_SOURCE_DIR}/vector-maths.cu")

include(../driver/Transcripts.cmake)
add_transcript_tests(cutil FILES *.t)
