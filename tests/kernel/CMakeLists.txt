include(../driver/Transcripts.cmake)
add_transcript_tests(kernel FILES *.t)
