include(../driver/Transcripts.cmake)
add_transcript_tests(debugger FILES *.t)
if(WARPCC_LLVM_MAJOR LESS 22) # Its clang cannot launch a kernel from a kernel.
  set_tests_properties(debugger/debug-builds PROPERTIES SKIP_REGULAR_EXPRESSION "reference to __global__ function")
endif()
