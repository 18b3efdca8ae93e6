# The targets that programs can be built for. src/driver/targets.c has the same rows, as the driver needs them.
#
# A build folder makes the libraries of one target, WARPCC_TARGET. The main build is for this machine, and makes the
# compiler too. For each other target whose toolchain is present it nests a build of this same project, in
# targets/TRIPLE, which writes into the same toolkit. So a library's CMakeLists.txt is written for one target, and uses:
#   WARPCC_CPU, WARPCC_BITS   x86_64, i386 or aarch64; 32 or 64
#   WARPCC_LIB                the folder of the target's libraries, relative to the toolkit
#   toolkit_install()         see Layout.cmake

# SYSTEM is a CMAKE_SYSTEM_NAME. FOLDER holds the libraries, unless this machine is the target. FLAGS are for compiling
# them, PROBE has more for finding the toolchain, and SETTINGS are for the nested CMake.
# The CMake target `all` makes the rows marked ALL, and `targets` makes every row.
function(target_row triple)
  cmake_parse_arguments(PARSE_ARGV 1 row ALL "SYSTEM;CPU;BITS;FOLDER" "FLAGS;PROBE;SETTINGS")
  foreach(column ALL SYSTEM CPU BITS FOLDER FLAGS PROBE SETTINGS)
    set(${triple}_${column} "${row_${column}}" PARENT_SCOPE)
  endforeach()
  set(known_targets ${known_targets} ${triple} PARENT_SCOPE)
endfunction()

target_row(x86_64-linux-gnu   SYSTEM Linux  CPU x86_64  BITS 64 FOLDER targets/x86_64-linux/lib)
target_row(i686-linux-gnu     SYSTEM Linux  CPU i386    BITS 32 FOLDER lib32 FLAGS -msse2 -mfpmath=sse ALL)
target_row(aarch64-linux-gnu  SYSTEM Linux  CPU aarch64 BITS 64 FOLDER targets/aarch64-linux/lib)

# On a Mac, clang knows where the SDK is. Elsewhere it is the one in SDKROOT, or else the one that tools/macos-sdk makes.
if(NOT CMAKE_HOST_APPLE)
  find_path(WARPCC_MACOS_SDK usr/lib/libSystem.tbd PATHS ENV SDKROOT "${CMAKE_BINARY_DIR}/MacOSX.sdk" NO_DEFAULT_PATH)
endif()
if(WARPCC_MACOS_SDK)
  set(sdk SETTINGS "-DCMAKE_OSX_SYSROOT=${WARPCC_MACOS_SDK}" PROBE -isysroot "${WARPCC_MACOS_SDK}")
endif()
target_row(arm64-apple-macos  SYSTEM Darwin CPU aarch64 BITS 64 FOLDER targets/arm64-macos/lib ${sdk})
target_row(x86_64-apple-macos SYSTEM Darwin CPU x86_64  BITS 64 FOLDER targets/x86_64-macos/lib ${sdk})

# These two also make the libraries for Microsoft's compiler: see Windows.cmake.
if(NOT CMAKE_HOST_WIN32)
  set(WARPCC_WINDOWS_FOLDER targets/windows/)
endif()
target_row(x86_64-w64-mingw32 SYSTEM Windows CPU x86_64 BITS 64 FOLDER ${WARPCC_WINDOWS_FOLDER}lib/x64)
target_row(i686-w64-mingw32   SYSTEM Windows CPU i386   BITS 32 FOLDER ${WARPCC_WINDOWS_FOLDER}lib/Win32
           FLAGS -msse2 -mfpmath=sse)

function(find_native_target result)
  string(REPLACE arm64 aarch64 cpu "${CMAKE_SYSTEM_PROCESSOR}")
  string(REPLACE AMD64 x86_64 cpu "${cpu}")
  foreach(triple ${known_targets})
    if(${triple}_SYSTEM STREQUAL CMAKE_SYSTEM_NAME AND ${triple}_CPU STREQUAL cpu)
      set(${result} ${triple} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "warpcc does not run on ${CMAKE_SYSTEM_NAME} for ${CMAKE_SYSTEM_PROCESSOR}: see docs/platforms.md")
endfunction()

# Asked at each configuration, since it may have been installed by now.
function(has_toolchain triple result)
  file(TOUCH "${CMAKE_BINARY_DIR}/empty")
  execute_process(COMMAND "${CMAKE_C_COMPILER}" --target=${triple} ${${triple}_FLAGS} ${${triple}_PROBE}
                          -fsyntax-only -x c++ -include cerrno "${CMAKE_BINARY_DIR}/empty"
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  string(COMPARE EQUAL "${status}" 0 found)
  set(${result} ${found} PARENT_SCOPE)
endfunction()

function(add_nested_build triple)
  set(folder "${CMAKE_BINARY_DIR}/targets/${triple}")
  list(JOIN ${triple}_FLAGS " " flags)
  set(settings -DWARPCC_TARGET=${triple} -DCMAKE_SYSTEM_NAME=${${triple}_SYSTEM} -DCMAKE_SYSTEM_PROCESSOR=${${triple}_CPU}
               -DCMAKE_C_COMPILER_TARGET=${triple} "-DCMAKE_C_FLAGS=${flags}" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
  list(APPEND settings ${${triple}_SETTINGS})
  foreach(inherited CMAKE_BUILD_TYPE CMAKE_C_COMPILER CMAKE_C_COMPILER_LAUNCHER WARPCC_LLVM_CONFIG WARPCC_PREFIX WARPCC_WERROR)
    list(APPEND settings "-D${inherited}=${${inherited}}")
  endforeach()
  add_custom_command(OUTPUT "${folder}/configured"
    COMMAND "${CMAKE_COMMAND}" -S "${PROJECT_SOURCE_DIR}" -B "${folder}" -G "${CMAKE_GENERATOR}" --log-level=WARNING ${settings}
    COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/configured"
    COMMENT "Configuring the libraries for ${triple}" VERBATIM)
  if(${triple}_ALL)
    set(all ALL)
  endif()
  add_custom_target(${triple} ${all}
    COMMAND "${CMAKE_COMMAND}" --build "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/built"
    DEPENDS "${folder}/configured" COMMENT "Building the libraries for ${triple}" VERBATIM)
  add_dependencies(targets ${triple})
  install(CODE "if(EXISTS [[${folder}/built]])\n  include([[${folder}/cmake_install.cmake]])\nendif()")
endfunction()

if(WARPCC_TARGET)
  set(WARPCC_IS_NESTED ON)
  set(WARPCC_LIB ${${WARPCC_TARGET}_FOLDER})
  if(APPLE) # CMake asks this machine whether macOS has @rpath.
    set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG "-Wl,-rpath,")
  endif()
  if(NOT CMAKE_HOST_APPLE)
    add_link_options(-fuse-ld=lld)
  endif()
else()
  find_native_target(WARPCC_TARGET)
  set(WARPCC_LIB lib64)
  add_custom_target(targets)
  set(WARPCC_OTHER_TARGETS "")
  foreach(triple ${known_targets})
    has_toolchain(${triple} is_present)
    if(is_present AND NOT triple STREQUAL WARPCC_TARGET)
      list(APPEND WARPCC_OTHER_TARGETS ${triple})
      add_nested_build(${triple})
    endif()
  endforeach()
endif()
set(WARPCC_CPU ${${WARPCC_TARGET}_CPU})
set(WARPCC_BITS ${${WARPCC_TARGET}_BITS})
if(WIN32)
  include("${CMAKE_CURRENT_LIST_DIR}/Windows.cmake")
endif()
