file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(warpcc_support STATIC ${sources})
