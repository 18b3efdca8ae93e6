add_executable(test_libs_common test_common.c)
target_link_libraries(test_libs_common PRIVATE cudart_static)
add_test(NAME libs/common COMMAND test_libs_common)
