add_executable(test_libs_common test_common.c)
target_link_libraries(test_libs_common PRIVATE cudart_static)
add_test(NAME libs/common COMMAND test_libs_common)

add_executable(test_fourier test_fourier.c)
target_link_libraries(test_fourier PRIVATE warpcc_cufft cudart_static m)
target_link_options(test_fourier PRIVATE LINKER:--wrap=cpu_level)
add_test(NAME libs/fourier COMMAND test_fourier)
