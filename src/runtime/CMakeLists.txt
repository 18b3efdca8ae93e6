file(GLOB sources CONFIGURE_DEPENDS api/*.c check/*.c engine/*.c graph/*.c graphics/*.c memory/*.c schedule/*.c state/*.c texture/*.c)
set(sources_Linux os/posix.c os/fork.c os/linux.c os/context_${WARPCC_CPU}.c)
set(sources_Darwin os/posix.c os/fork.c os/macos.c os/context_${WARPCC_CPU}.c)
set(sources_Windows os/windows.c os/context_windows.c os/windows_libc/search.c os/windows_libc/setjmp.c
                    os/windows_libc/ucrt_printf.c)

add_library(warpcc_runtime OBJECT ${sources} os/common.c os/cpu.c os/tools.c ${sources_${CMAKE_SYSTEM_NAME}})
target_include_directories(warpcc_runtime PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(warpcc_runtime PRIVATE _GNU_SOURCE)
# So that a debugger's `step` stays in the user's code, and the user's names are the only ones that it finds.
target_compile_options(warpcc_runtime PRIVATE $<$<NOT:$<CONFIG:Debug>>:-g0>)
# AddressSanitizer follows frame pointers to say which line made an allocation.
set_source_files_properties(api/allocation.c api/pool.c memory/chunks.c PROPERTIES COMPILE_OPTIONS -fno-omit-frame-pointer)
set_source_files_properties(os/context_i386.c PROPERTIES COMPILE_OPTIONS -O2) # clang 19 crashes on it otherwise
set_target_properties(warpcc_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)

# The libraries hold one object, which shows no name but those in exports.txt. So a program's own names never collide
# with the runtime's.
set(merged "${CMAKE_CURRENT_BINARY_DIR}/cudart.o")
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.txt")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # A fault handler reads thread-local variables, which is safe only in this model. It is also the fastest.
  target_compile_options(warpcc_runtime PRIVATE -fno-semantic-interposition -ftls-model=initial-exec)
  # The exported functions become jumps, with which os/copies.c joins the runtimes of a process.
  add_custom_command(OUTPUT own.o exports.h
    COMMAND "${WARPCC_LLVM_BIN}/ld.lld" -r $<TARGET_OBJECTS:warpcc_runtime> -o own.o
    COMMAND "${CMAKE_COMMAND}" "-DLLVM_BIN=${WARPCC_LLVM_BIN}" -DOBJECT=own.o -P "${CMAKE_CURRENT_SOURCE_DIR}/Exports.cmake"
    DEPENDS warpcc_runtime $<TARGET_OBJECTS:warpcc_runtime> "${exports}" Exports.cmake COMMAND_EXPAND_LISTS VERBATIM)
  add_library(warpcc_runtime_entries OBJECT os/copies.c "${CMAKE_CURRENT_BINARY_DIR}/exports.h")
  target_include_directories(warpcc_runtime_entries PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  target_compile_definitions(warpcc_runtime_entries PRIVATE _GNU_SOURCE)
  target_compile_options(warpcc_runtime_entries PRIVATE -g0)
  set_target_properties(warpcc_runtime_entries PROPERTIES POSITION_INDEPENDENT_CODE ON)
  add_custom_command(OUTPUT "${merged}"
    COMMAND "${WARPCC_LLVM_BIN}/ld.lld" -r own.o $<TARGET_OBJECTS:warpcc_runtime_entries> -o "${merged}"
    COMMAND "${WARPCC_LLVM_BIN}/llvm-objcopy" --wildcard "--keep-global-symbols=${exports}" "${merged}"
    DEPENDS own.o warpcc_runtime_entries $<TARGET_OBJECTS:warpcc_runtime_entries>
    COMMAND_EXPAND_LISTS VERBATIM)
else()
  target_compile_options(warpcc_runtime PRIVATE -emit-llvm)
  merge_bitcode("${merged}" warpcc_runtime "${exports}")
endif()
add_custom_target(warpcc_runtime_merged DEPENDS "${merged}")

function(add_runtime library kind)
  add_library(${library} ${kind} "${merged}" ${ARGN})
  add_dependencies(${library} warpcc_runtime_merged)
  target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C)
  toolkit_install(${library})
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_libraries(${library} PUBLIC pthread dl)
    target_link_options(${library} PRIVATE LINKER:--no-undefined)
  endif()
endfunction()

include(Coverage.cmake)
add_runtime(cudart_static STATIC $<$<TARGET_EXISTS:warpcc_openmp>:$<TARGET_OBJECTS:warpcc_openmp>> ${coverage_objects})
if(WIN32)
  include(Windows.cmake)
else()
  # With a name of its own, a program never loads NVIDIA's library in its place.
  add_runtime(cudart SHARED)
  set_target_properties(cudart PROPERTIES OUTPUT_NAME warpcc-cudart SOVERSION 1)
endif()

# Builds link these whether they use them or not.
if(APPLE)
  # Apple's linker takes neither a script nor an archive with nothing in it.
  file(CONFIGURE OUTPUT placeholder.c CONTENT "const char __warpcc_placeholder = 0;\n")
  add_library(warpcc-placeholder STATIC placeholder.c)
  toolkit_install(warpcc-placeholder)
  foreach(name cudadevrt culibos cuda nvidia-ml nvToolsExt)
    toolkit_link(${WARPCC_LIB}/lib${name}.a libwarpcc-placeholder.a)
  endforeach()
  foreach(name cudart cudartemu)
    toolkit_link(${WARPCC_LIB}/lib${name}.dylib libwarpcc-cudart.1.dylib)
  endforeach()
else()
  foreach(name cudadevrt culibos)
    toolkit_text(${WARPCC_LIB}/lib${name}.a "!<arch>\n")
  endforeach()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # What -lcudart links. A linker records the path of a library that has no soname, so a program finds this one without
  # a search path. It is a filter: the loader takes every symbol from the real library beside it.
  add_runtime(cudart_by_path SHARED)
  set_target_properties(cudart_by_path PROPERTIES OUTPUT_NAME warpcc-cudart-by-path NO_SONAME ON
                                                  INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
  target_link_options(cudart_by_path PRIVATE "LINKER:--filter=$<TARGET_SONAME_FILE_NAME:cudart>")
  toolkit_text(${WARPCC_LIB}/libcudart.so "INPUT(libwarpcc-cudart-by-path.so libwarpcc-openmp.a${coverage_input})\n")
  toolkit_link(${WARPCC_LIB}/libcudartemu.so libcudart.so)
  file(STRINGS "${exports}" patterns)
  toolkit_text(${WARPCC_LIB}/cudart.exports "{ ${patterns}; };\n") # for --dynamic-list

  if(WARPCC_IS_NESTED)
    toolkit_text(${WARPCC_LIB}/libcuda.so "/* warpcc has no driver API for this target. */\n")
  endif()
  toolkit_text(${WARPCC_LIB}/libnvidia-ml.so "/* nvml.h needs no library. */\n")
  toolkit_text(${WARPCC_LIB}/libnvToolsExt.so "/* nvToolsExt.h needs no library. */\n")
endif()
