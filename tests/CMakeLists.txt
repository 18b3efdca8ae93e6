find_package(Python3 REQUIRED COMPONENTS Interpreter)

# A .cu file is a whole test: see run_program.py.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" conformance/*.cu programs/*.cu)
foreach(program ${programs})
  cmake_path(REMOVE_EXTENSION program OUTPUT_VARIABLE name)
  add_test(NAME ${name} COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/run_program.py"
                                "${CMAKE_BINARY_DIR}/bin/warpcc" "${CMAKE_CURRENT_SOURCE_DIR}/${program}")
endforeach()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
