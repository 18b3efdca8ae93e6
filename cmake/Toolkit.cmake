# The parts of the toolkit folder that are not compiled.
file(MAKE_DIRECTORY "${WARPCC_TOOLKIT}")

# The build tree links to the headers, so edits need no build. The integrations are copies, since they find the toolkit
# from their own place and qmake resolves links.
file(MAKE_DIRECTORY "${WARPCC_TOOLKIT}/include")
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include/*")
foreach(header ${headers})
  make_link("${WARPCC_TOOLKIT}/${header}" "${PROJECT_SOURCE_DIR}/${header}")
endforeach()
file(GLOB_RECURSE integrations CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/integrations/*")
foreach(file ${integrations})
  configure_file("${PROJECT_SOURCE_DIR}/${file}" "${WARPCC_TOOLKIT}/${file}" COPYONLY)
endforeach()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/integrations" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}")

include("${CMAKE_CURRENT_LIST_DIR}/Cccl.cmake")

toolkit_text(version.txt "CUDA Version 13.0.0\n") # for Meson, which follows no link to the headers
if(NOT WIN32) # That has WindowsToolkit.cmake.
  # The name nvcc stays inside the toolkit, where it hides no other.
  prefix_link(bin/warpcc "../${WARPCC_TOOLKIT_SUBDIR}/bin/nvcc")
  toolkit_link(nvvm/bin/warpcc-cached ../../bin/nvcc) # see src/driver/sccache.h
  toolkit_link(lib lib64)
  toolkit_link(${${WARPCC_TARGET}_FOLDER} ../../lib64)
  cmake_path(GET ${WARPCC_TARGET}_FOLDER PARENT_PATH native_folder)
  toolkit_link(${native_folder}/include ../../include)
endif()

# FindCUDA links the 64-bit runtime by its path even where the project adds -m32 afterwards. It looks in lib/x64 first,
# and finds a script: GNU ld takes the archive beside it if that fits, and otherwise searches on. Only that search has
# an absolute path, so it is written again on installing.
if(i686-linux-gnu IN_LIST WARPCC_OTHER_TARGETS)
  toolkit_link(lib64/x64/libwarpcc-cudart.a ../libcudart_static.a)
  toolkit_link(lib32/libwarpcc-cudart.a libcudart_static.a)
  set(script "SEARCH_DIR(\"@toolkit@/lib32\")\nINPUT(libwarpcc-cudart.a)\n")
  set(toolkit "${WARPCC_TOOLKIT}")
  toolkit_text(lib64/x64/libcudart_static.a "${script}")
  install(CODE "
    get_filename_component(toolkit \"\${CMAKE_INSTALL_PREFIX}/${WARPCC_TOOLKIT_SUBDIR}\" ABSOLUTE)
    file(CONFIGURE OUTPUT \"\$ENV{DESTDIR}\${toolkit}/lib64/x64/libcudart_static.a\" CONTENT [[${script}]] @ONLY)")
endif()

# Where CMake's Visual Studio generator looks, and where the old SDK had its files for Visual Studio 2008.
toolkit_link(extras/visual_studio_integration/MSBuildExtensions ../../integrations/visual-studio)
toolkit_link(sdk/C/common/Cuda.rules ../../../integrations/visual-studio/Cuda.rules)
toolkit_link(sdk/C/doc/syntax_highlighting/visual_studio_8/usertype.dat
             ../../../../../integrations/visual-studio/usertype.dat)
