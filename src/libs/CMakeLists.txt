include("${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake")

# cutil needs no runtime, and has been added before.
set(libraries cublas cufft curand cusparse)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT WARPCC_IS_NESTED)
  list(APPEND libraries cuda nvrtc)
endif()
foreach(library ${libraries})
  add_subdirectory(${library})
endforeach()
