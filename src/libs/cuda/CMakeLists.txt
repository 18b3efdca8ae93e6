include(Sources.cmake)
driver_api_sources(sources $<TARGET_FILE:cudart> --dynamic)
toolkit_library(cuda SOURCES ${sources} EXPORTS "cu[A-Z]*" NEVER_STATIC)
target_include_directories(warpcc_cuda PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(warpcc_cuda PRIVATE _GNU_SOURCE WARPCC_DRIVER_API_SYMBOLS)
# Streams may still hold its functions.
target_link_options(cuda PRIVATE LINKER:-z,nodelete)

toolkit_loadable_as(cuda libcuda.so.1)
# Where builds link NVIDIA's from.
toolkit_text(lib64/stubs/libcuda.so "INPUT(../libcuda.so)\n")
