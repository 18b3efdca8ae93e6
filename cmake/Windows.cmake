# What a build for Windows does differently. It is made with MinGW's headers, for MinGW's linkers and Microsoft's alike.
# WARPCC_WINDOWS_FOLDER, in the toolkit, has the layout of a toolkit for Windows.
string(REPLACE w64-mingw32 pc-windows-msvc WARPCC_MSVC_TARGET ${WARPCC_TARGET})

set(WARPCC_LIB ${${WARPCC_TARGET}_FOLDER})

add_compile_definitions(_WIN32_WINNT=0x0601 WIN32_LEAN_AND_MEAN)
add_link_options(-static-libgcc) # So that no DLL of MinGW's is needed.

# Gives a library's sources the parts of C and POSIX that Windows lacks.
function(windows_use_libc library)
  set(folder "${PROJECT_SOURCE_DIR}/src/runtime/os/windows_libc")
  target_include_directories(${library} SYSTEM PRIVATE "${folder}")
  target_compile_options(${library} PRIVATE "SHELL:-include libc.h")
endfunction()

# Copies a file that `target` makes to a path in the toolkit.
function(windows_copy target file path)
  cmake_path(GET path PARENT_PATH folder)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy "${file}" "${WARPCC_TOOLKIT}/${path}"
                     VERBATIM)
  add_dependencies(links ${target})
  install(FILES "${WARPCC_TOOLKIT}/${path}" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/${folder}")
endfunction()

# Makes a shared library bin/FILE.dll, which is linked as NAME.lib or -lNAME for each of the further arguments.
function(windows_dll library file)
  set_target_properties(${library} PROPERTIES PREFIX "" OUTPUT_NAME ${file} IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
  target_link_options(${library} PRIVATE LINKER:--export-all-symbols)
  windows_copy(${library} $<TARGET_FILE:${library}> ${WARPCC_WINDOWS_FOLDER}bin/${file}.dll)
  foreach(name ${ARGN})
    windows_copy(${library} $<TARGET_LINKER_FILE:${library}> ${WARPCC_LIB}/${name}.lib)
  endforeach()
endfunction()

# Makes NAME.lib of the objects that follow, for Microsoft's linker. Its target is NAME_msvc.
function(windows_msvc_archive name)
  set(archive "${WARPCC_TOOLKIT}/${WARPCC_LIB}/${name}.lib")
  add_custom_command(OUTPUT "${archive}" COMMAND "${WARPCC_LLVM_BIN}/llvm-lib" ${ARGN} "-out:${archive}" DEPENDS ${ARGN} VERBATIM)
  add_custom_target(${name}_msvc ALL DEPENDS "${archive}")
  add_dependencies(links ${name}_msvc)
  install(FILES "${archive}" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/${WARPCC_LIB}")
endfunction()

# Libraries that builds link whether they use them or not.
function(windows_empty_libraries)
  foreach(name ${ARGN})
    toolkit_text(${WARPCC_LIB}/${name}.lib "!<arch>\n")
  endforeach()
endfunction()

# Makes UTF-8 a program's code page.
function(windows_use_utf8 program)
  set(source "${PROJECT_SOURCE_DIR}/src/support/windows/utf8")
  add_custom_command(TARGET ${program} PRE_LINK
                     COMMAND "${WARPCC_LLVM_BIN}/llvm-windres" --no-preprocess --target=${WARPCC_TARGET} "${source}.rc"
                             "${CMAKE_CURRENT_BINARY_DIR}/utf8.o" VERBATIM)
  target_link_options(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/utf8.o")
  set_property(TARGET ${program} APPEND PROPERTY LINK_DEPENDS "${source}.manifest")
endfunction()
