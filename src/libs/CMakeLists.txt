include("${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake")

file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER libraries EXCLUDE REGEX "/cutil/CMakeLists.txt$") # It is built for every target.
foreach(library ${libraries})
  cmake_path(GET library PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
