# WARPCC_WIDTHS lists the pointer widths that programs can be built for; the libraries are built once for each.
# -m32 needs a 32-bit C library.
include(CheckCSourceCompiles)
include(CMakePushCheckState)

cmake_push_check_state()
set(CMAKE_REQUIRED_FLAGS -m32)
set(CMAKE_REQUIRED_QUIET ON)
check_c_source_compiles("#include <errno.h>\nint main(void) { return __i386__; }" WARPCC_HAS_I386)
cmake_pop_check_state()

set(WARPCC_WIDTHS 64)
set(WARPCC_WIDTH_FLAGS_32 -m32 -msse2 -mfpmath=sse)
if(WARPCC_HAS_I386)
  list(APPEND WARPCC_WIDTHS 32)
else()
  unset(WARPCC_HAS_I386 CACHE) # The library may have been installed by the next time.
endif()

# The 64-bit targets go by their plain names.
set(WARPCC_WIDTH_SUFFIX_32 32)
