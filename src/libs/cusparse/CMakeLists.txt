file(GLOB sources CONFIGURE_DEPENDS *.c)
toolkit_library(cusparse SOURCES ${sources} EXPORTS "cusparse*")
# Complex products stay inline. The signatures are cuSPARSE's, whose buffers and choices of method a CPU has no use for.
target_compile_options(warpcc_cusparse PRIVATE -fcx-fortran-rules -Wno-unused-parameter)
