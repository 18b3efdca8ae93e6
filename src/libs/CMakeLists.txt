include("${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake")

file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(library ${libraries})
  cmake_path(GET library PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
