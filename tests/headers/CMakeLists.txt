# It needs NVIDIA's headers, though no GPU. Without them it is shown as skipped.
set(WARPCC_TEST_HEADERS /usr/local/cuda/include CACHE PATH "NVIDIA's headers, with which to compare warpcc's")
add_test(NAME headers/toolkit
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/compare_headers.py" "${WARPCC_LLVM_BIN}"
                 "${WARPCC_TOOLKIT}/include" "${WARPCC_TEST_HEADERS}")
set_tests_properties(headers/toolkit PROPERTIES SKIP_RETURN_CODE 77)
