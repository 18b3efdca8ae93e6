# The rest of the toolkit for Windows, by the names that NVIDIA's releases have had.
set(root "${WARPCC_WINDOWS_FOLDER}")
toolkit_link(${root}bin/warpcc.exe nvcc.exe)
toolkit_link(${root}bin64 bin)
toolkit_link(${root}lib64 lib/x64)

# In a build on another system, the toolkit around it has all that is not machine code.
if(WARPCC_IS_NESTED)
  foreach(shared extras include integrations nvvm/libdevice sdk/C/common/Cuda.rules sdk/C/common/inc sdk/C/doc unsupported
                 version.txt)
    cmake_path(GET shared PARENT_PATH folder)
    file(RELATIVE_PATH target "/${root}${folder}" "/${shared}")
    toolkit_link(${root}${shared} ${target})
  endforeach()
endif()
