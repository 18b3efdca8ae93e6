include(../driver/Transcripts.cmake)
add_transcript_tests(opengl FILES *.t)
