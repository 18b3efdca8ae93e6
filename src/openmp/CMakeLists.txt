# The static runtime holds these objects too. Only a program that uses OpenMP in a .cu file pulls them in.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(width ${WARPCC_WIDTHS})
  set(library warpcc_openmp${WARPCC_WIDTH_SUFFIX_${width}})
  add_library(${library} STATIC ${sources})
  target_compile_options(${library} PRIVATE -fPIC -fvisibility=hidden ${WARPCC_WIDTH_FLAGS_${width}})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME warpcc-openmp
                                              ARCHIVE_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/lib${width}")
  install(TARGETS ${library} DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib${width}")
endforeach()
