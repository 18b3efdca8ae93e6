include("${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake")

# These need nothing but the runtime. cutil does not need even that, and has been added before.
set(libraries cufft curand cusparse)
if(APPLE OR (CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT WARPCC_IS_NESTED))
  list(APPEND libraries cublas)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT WARPCC_IS_NESTED)
  list(APPEND libraries cuda nvrtc)
endif()
foreach(library ${libraries})
  add_subdirectory(${library})
endforeach()
