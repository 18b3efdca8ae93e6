include(../driver/Transcripts.cmake)
add_transcript_tests(doctor FILES *.t)
