file(GLOB sources CONFIGURE_DEPENDS *.c ../jit/*.c)
list(APPEND sources ../../support/arena.c ../../support/bytes.c ../../support/image.c ../../support/list.c)

# A module may call whatever service the runtime has, so the list is read from the runtime itself.
set(services "${CMAKE_CURRENT_BINARY_DIR}/service_list.h")
add_custom_command(
  OUTPUT "${services}"
  COMMAND "${CMAKE_COMMAND}" "-DNM=${WARPCC_LLVM_BIN}/llvm-nm" "-DRUNTIME=$<TARGET_FILE:cudart>" "-DOUTPUT=${services}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/ListServices.cmake"
  DEPENDS cudart ListServices.cmake VERBATIM)

toolkit_library(cuda SOURCES ${sources} "${services}" EXPORTS "cu[A-Z]*" NEVER_STATIC)
target_include_directories(warpcc_cuda PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(warpcc_cuda PRIVATE _GNU_SOURCE WARPCC_DRIVER_API_SYMBOLS)
# Streams may still hold its functions.
target_link_options(cuda PRIVATE LINKER:-z,nodelete)

toolkit_loadable_as(cuda libcuda.so.1)
# Where builds link NVIDIA's from.
toolkit_text(lib64/stubs/libcuda.so "INPUT(../libcuda.so)\n")
