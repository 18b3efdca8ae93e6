# The runtime's archive holds these objects, and only a program that uses OpenMP in a .cu file pulls them in.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(warpcc_openmp STATIC ${sources})
