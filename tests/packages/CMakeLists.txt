include(../driver/Transcripts.cmake)
add_transcript_tests(packages FILES *.t)
