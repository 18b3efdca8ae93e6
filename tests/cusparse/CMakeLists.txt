include(../driver/Transcripts.cmake)
add_transcript_tests(cusparse FILES *.t)
