# The build folder has the installed layout, so it is usable in place:
#   bin/warpcc
#   lib/warpcc/    a CUDA toolkit: bin/nvcc, include, lib64, and the kernel compiler with its library in nvvm/
# These functions put a file there and install it alike. Links are relative, so an installed tree can be moved.
if(NOT WARPCC_PREFIX) # A nested build is given that of the main one.
  set(WARPCC_PREFIX "${CMAKE_BINARY_DIR}")
endif()
set(WARPCC_TOOLKIT_SUBDIR lib/warpcc)
set(WARPCC_TOOLKIT "${WARPCC_PREFIX}/${WARPCC_TOOLKIT_SUBDIR}")

# `path` is relative to the prefix.
function(prefix_link path target)
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY "${WARPCC_PREFIX}/${folder}")
  file(CREATE_LINK "${target}" "${WARPCC_PREFIX}/${path}" SYMBOLIC)
  install(FILES "${WARPCC_PREFIX}/${path}" DESTINATION "${folder}")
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

# Makes a library of CMake's one of the toolkit's, for this build's target.
function(toolkit_install library)
  set(folder "${WARPCC_TOOLKIT}/${WARPCC_LIB}")
  set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE ON ARCHIVE_OUTPUT_DIRECTORY "${folder}"
                                              LIBRARY_OUTPUT_DIRECTORY "${folder}" RUNTIME_OUTPUT_DIRECTORY "${folder}")
  set(folder "${WARPCC_TOOLKIT_SUBDIR}/${WARPCC_LIB}")
  install(TARGETS ${library} ARCHIVE DESTINATION "${folder}" RUNTIME DESTINATION "${folder}"
          LIBRARY DESTINATION "${folder}" NAMELINK_SKIP)
endfunction()
