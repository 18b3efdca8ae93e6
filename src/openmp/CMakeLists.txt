if(APPLE) # It has no libgomp: there clang links its own library.
  return()
endif()

# The static runtime holds these objects too. Only a program that uses OpenMP in a .cu file pulls them in.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(warpcc_openmp STATIC ${sources})
set_target_properties(warpcc_openmp PROPERTIES OUTPUT_NAME warpcc-openmp C_VISIBILITY_PRESET hidden)
toolkit_install(warpcc_openmp)
