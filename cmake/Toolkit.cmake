# The parts of the toolkit folder that are not compiled. Each is made in the build tree and installed alike.
# Links are relative, so an installed tree can be moved.

# `path` is relative to the prefix.
function(prefix_link path target)
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/${folder}")
  file(CREATE_LINK "${target}" "${CMAKE_BINARY_DIR}/${path}" SYMBOLIC)
  install(FILES "${CMAKE_BINARY_DIR}/${path}" DESTINATION "${folder}")
endfunction()

function(toolkit_link path target)
  prefix_link("${WARPCC_TOOLKIT_SUBDIR}/${path}" "${target}")
endfunction()

function(toolkit_text path text)
  cmake_path(GET path PARENT_PATH folder)
  if(IS_SYMLINK "${WARPCC_TOOLKIT}/${path}")
    file(REMOVE "${WARPCC_TOOLKIT}/${path}")
  endif()
  file(CONFIGURE OUTPUT "${WARPCC_TOOLKIT}/${path}" CONTENT "${text}" @ONLY)
  install(FILES "${WARPCC_TOOLKIT}/${path}" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/${folder}")
endfunction()

file(MAKE_DIRECTORY "${WARPCC_TOOLKIT}")

# The name nvcc stays inside the toolkit, where it hides no other.
prefix_link(bin/warpcc "../${WARPCC_TOOLKIT_SUBDIR}/bin/nvcc")

# The build tree links to the headers, so edits need no build. The integrations are copies, since they find the toolkit
# from their own place and qmake resolves links.
file(MAKE_DIRECTORY "${WARPCC_TOOLKIT}/include")
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include/*")
foreach(header ${headers})
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${header}" "${WARPCC_TOOLKIT}/${header}" SYMBOLIC)
endforeach()
file(GLOB_RECURSE integrations CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/integrations/*")
foreach(file ${integrations})
  configure_file("${PROJECT_SOURCE_DIR}/${file}" "${WARPCC_TOOLKIT}/${file}" COPYONLY)
endforeach()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/integrations" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}")

include("${CMAKE_CURRENT_LIST_DIR}/Cccl.cmake")

toolkit_link(nvvm/bin/warpcc-cached ../../bin/nvcc) # see src/driver/sccache.h
toolkit_text(version.txt "CUDA Version 13.0.0\n") # for Meson, which follows no link to the headers
toolkit_link(lib lib64)
toolkit_link(targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include ../../include)
toolkit_link(targets/${CMAKE_SYSTEM_PROCESSOR}-linux/lib ../../lib64)

foreach(width ${WARPCC_WIDTHS})
  toolkit_text(lib${width}/libcudart.so "INPUT(libwarpcc-cudart-by-path.so libwarpcc-openmp.a)\n")
  toolkit_link(lib${width}/libcudartemu.so libcudart.so)
  # Builds link these whether they use them or not.
  toolkit_text(lib${width}/libcudadevrt.a "!<arch>\n")
  toolkit_text(lib${width}/libnvToolsExt.so "/* NVTX is all in its headers. */\n")
  toolkit_text(lib${width}/libcuda.so "/* warpcc has no driver API yet. */\n")
  toolkit_text(lib${width}/libnvidia-ml.so "/* nvml.h needs no library. */\n")
  toolkit_text(lib${width}/libnvToolsExt.so "/* nvToolsExt.h needs no library. */\n")
  toolkit_text(lib${width}/libculibos.a "!<arch>\n")
endforeach()

# FindCUDA links the 64-bit runtime by its path even where the project adds -m32 afterwards. It looks in lib/x64 first,
# and finds a script: GNU ld takes the archive beside it if that fits, and otherwise searches on. Only that search has
# an absolute path, so it is written again on installing.
if(32 IN_LIST WARPCC_WIDTHS)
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
