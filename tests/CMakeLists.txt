find_package(Python3 REQUIRED COMPONENTS Interpreter)

# A .cu file is a whole test: see run_program.py.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" conformance/*.cu programs/*.cu)
function(add_program_test prefix program target)
  cmake_path(REMOVE_EXTENSION program OUTPUT_VARIABLE name)
  add_test(NAME ${prefix}${name} ${ARGN}
           COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/tests/run_program.py" "${CMAKE_BINARY_DIR}/bin/warpcc"
                   "${PROJECT_SOURCE_DIR}/tests/${program}" ${target})
  set_tests_properties(${prefix}${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# Every program, built for another target. `make test` runs only those named after it.
function(add_target_tests target)
  foreach(program ${programs})
    if(program IN_LIST ARGN)
      add_program_test(${target}/ ${program} ${target})
    else()
      add_program_test(${target}/ ${program} ${target} CONFIGURATIONS every-program)
    endif()
  endforeach()
endfunction()
foreach(program ${programs})
  add_program_test("" ${program} "")
endforeach()

if(APPLE) # The other suites drive Debian's tools.
  return()
endif()
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
