# Each NAME.out was recorded on an NVIDIA H200 with CUDA 13.0, from the program of that name.
foreach(name calls lifetimes nvrtc ptx references run-module)
  add_executable(driver_api_${name} ${name}.c)
  add_dependencies(driver_api_${name} cuda nvrtc cudart_by_path)
  target_include_directories(driver_api_${name} PRIVATE "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(driver_api_${name} PRIVATE "-L${WARPCC_TOOLKIT}/lib64" -lcuda -lnvrtc)
  set_target_properties(driver_api_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()

include(../driver/Transcripts.cmake)
add_transcript_tests(driver-api FILES *.t)
