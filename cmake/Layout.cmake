# The build folder has the installed layout, so it is usable in place:
#   bin/warpcc
#   lib/warpcc/    a CUDA toolkit: bin/nvcc, include, lib64, and the kernel compiler with its library in nvvm/
# These functions put a file there and install it alike. Links are relative, so an installed tree can be moved.
if(NOT WARPCC_PREFIX) # A nested build is given that of the main one.
  set(WARPCC_PREFIX "${CMAKE_BINARY_DIR}")
endif()
set(WARPCC_TOOLKIT_SUBDIR lib/warpcc)
set(WARPCC_TOOLKIT "${WARPCC_PREFIX}/${WARPCC_TOOLKIT_SUBDIR}")

# Windows lets few users make links, so there each is a copy, which the target `links` makes after those it depends on.
set(links_script "${CMAKE_BINARY_DIR}/links.cmake")
if(CMAKE_HOST_WIN32)
  file(WRITE "${links_script}" "")
  # Twice, as some lead to others.
  add_custom_target(links ALL "${CMAKE_COMMAND}" -P "${links_script}" COMMAND "${CMAKE_COMMAND}" -P "${links_script}")
else()
  add_custom_target(links)
endif()

function(make_link path target)
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  if(CMAKE_HOST_WIN32)
    cmake_path(ABSOLUTE_PATH target BASE_DIRECTORY "${folder}" NORMALIZE)
    file(APPEND "${links_script}" "if(IS_DIRECTORY [[${target}]])\n  file(COPY [[${target}/]] DESTINATION [[${path}]])\n"
                                  "elseif(EXISTS [[${target}]])\n  configure_file([[${target}]] [[${path}]] COPYONLY)\nendif()\n")
  else()
    file(CREATE_LINK "${target}" "${path}" SYMBOLIC)
  endif()
endfunction()

# `path` is relative to the prefix.
function(prefix_link path target)
  cmake_path(GET path PARENT_PATH folder)
  make_link("${WARPCC_PREFIX}/${path}" "${target}")
  install(CODE "file(INSTALL [[${WARPCC_PREFIX}/${path}]] DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${folder}\" USE_SOURCE_PERMISSIONS)")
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
  add_dependencies(links ${library})
  set(folder "${WARPCC_TOOLKIT_SUBDIR}/${WARPCC_LIB}")
  install(TARGETS ${library} ARCHIVE DESTINATION "${folder}" RUNTIME DESTINATION "${folder}"
          LIBRARY DESTINATION "${folder}" NAMELINK_SKIP)
endfunction()

# Makes `output`, one object that shows only the names in the file `public`, of the object library `objects`, which is
# compiled with -emit-llvm. That is slower than merging objects, which lld can do only for ELF. A further argument is
# the triple to make code for.
function(merge_bitcode output objects public)
  list(TRANSFORM ARGN PREPEND -mtriple=)
  if(APPLE)
    list(APPEND ARGN -relocation-model=pic)
  endif()
  add_custom_command(OUTPUT "${output}"
    COMMAND "${WARPCC_LLVM_BIN}/llvm-link" $<TARGET_OBJECTS:${objects}> -o "${output}.whole.bc"
    COMMAND "${WARPCC_LLVM_BIN}/opt" -passes=internalize,globaldce "-internalize-public-api-file=${public}"
            "${output}.whole.bc" -o "${output}.bc"
    COMMAND "${WARPCC_LLVM_BIN}/llc" ${ARGN} -filetype=obj "${output}.bc" -o "${output}"
    DEPENDS ${objects} $<TARGET_OBJECTS:${objects}> "${public}"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()
