# A slice of the campaign that docs/testing.md describes. Only x86 has a vector engine to compare.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_test(NAME differential/slice COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/fuzz.py" check 1-20
                                           --vectorised 0.9 --warpcc "${CMAKE_BINARY_DIR}/bin/warpcc")
endif()
