# The test programs, built for Windows and run by Wine. `make test` runs those below, which touch most of what differs
# there, and `make test TARGET=triple` runs them all.
set(usual_programs conformance/core-local-arrays.cu conformance/core-struct-arguments.cu conformance/lib-cublas-gemm.cu
                   conformance/lib-cufft.cu conformance/lib-curand-host.cu conformance/math-half.cu
                   conformance/warp-shuffles.cu)

set(targets x86_64-w64-mingw32 i686-w64-mingw32)
set(needs ${targets})
list(REMOVE_ITEM needs ${WARPCC_OTHER_TARGETS})
if(needs OR NOT EXISTS /usr/lib/wine/wine64 OR NOT EXISTS "${CMAKE_BINARY_DIR}/i386/usr/lib/wine/wine")
  add_test(NAME windows COMMAND "${CMAKE_COMMAND}" -E echo "skipped: needs Debian's MinGW and Wine for x86-64")
  set_tests_properties(windows PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
  return()
endif()

foreach(target ${targets})
  # It sets up Wine, for which the others would only wait.
  add_program_test(${target}/ windows/system.cu ${target})
  set_tests_properties(${target}/windows/system PROPERTIES COST 100)
  add_target_tests(${target} ${usual_programs})
endforeach()
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT "BUILD=${CMAKE_BINARY_DIR};PATH=${CMAKE_CURRENT_SOURCE_DIR}/bin:/usr/bin:/bin")

include(../driver/Transcripts.cmake)
add_transcript_tests(windows TOOLS "${CMAKE_CURRENT_SOURCE_DIR}/bin" FILES *.t)
