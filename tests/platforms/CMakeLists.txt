# The test programs, built for each other target that can be run here. `make test` runs those below, which touch most
# of what differs between targets, and `make test TARGET=triple` runs them all.
set(usual_programs programs/lang-barrier-live-values.cu)

set(runnable i686-linux-gnu aarch64-linux-gnu)
foreach(target ${runnable})
  if(target IN_LIST WARPCC_OTHER_TARGETS)
    foreach(program ${programs})
      if(program IN_LIST usual_programs)
        add_program_test(${target}/ ${program} ${target})
      else()
        add_program_test(${target}/ ${program} ${target} CONFIGURATIONS every-program)
      endif()
    endforeach()
  endif()
endforeach()

include(../driver/Transcripts.cmake)
add_transcript_tests(platforms FILES *.t)
