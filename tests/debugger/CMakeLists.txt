include(../driver/Transcripts.cmake)
add_transcript_tests(debugger FILES *.t)
