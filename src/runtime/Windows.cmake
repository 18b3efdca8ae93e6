# The runtime for Windows, beyond the static library for MinGW.
windows_use_libc(warpcc_runtime)
windows_use_libc(warpcc_openmp)

# The DLL needs only what is part of Windows, so it serves every compiler. With a name of its own, a program never loads
# NVIDIA's in its place.
add_library(cudart SHARED "${merged}")
add_dependencies(cudart warpcc_runtime_merged)
set_target_properties(cudart PROPERTIES LINKER_LANGUAGE C)
windows_dll(cudart warpcc-cudart${WARPCC_BITS} cudart cudartemu)
windows_empty_libraries(cuda cudadevrt culibos nvml nvidia-ml nvToolsExt)

# For Microsoft's linker, the sources are read with MinGW's declarations of the Universal C Runtime, and made into code
# with Microsoft's helpers. The object names no library, and imports nothing of that runtime, so /MT and /MD both serve.
add_library(warpcc_runtime_msvc OBJECT $<TARGET_PROPERTY:warpcc_runtime,SOURCES>)
windows_use_libc(warpcc_runtime_msvc)
target_include_directories(warpcc_runtime_msvc PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_options(warpcc_runtime_msvc PRIVATE -emit-llvm)
target_compile_definitions(warpcc_runtime_msvc PRIVATE _UCRT __MSVCRT_VERSION__=0xE00 _CRTIMP= __USE_MINGW_ANSI_STDIO=0)

set(archive "${WARPCC_TOOLKIT}/${WARPCC_LIB}/cudart_static.lib")
add_custom_command(OUTPUT "${archive}"
  COMMAND "${WARPCC_LLVM_BIN}/llvm-link" $<TARGET_OBJECTS:warpcc_runtime_msvc> -o msvc-whole.bc
  COMMAND "${WARPCC_LLVM_BIN}/opt" -passes=internalize,globaldce "-internalize-public-api-file=${exports}" msvc-whole.bc -o msvc.bc
  COMMAND "${WARPCC_LLVM_BIN}/llc" -mtriple=${WARPCC_MSVC_TARGET} -filetype=obj msvc.bc -o cudart.obj
  COMMAND "${WARPCC_LLVM_BIN}/llvm-lib" cudart.obj "-out:${archive}"
  DEPENDS warpcc_runtime_msvc $<TARGET_OBJECTS:warpcc_runtime_msvc> "${exports}"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(cudart_static_msvc ALL DEPENDS "${archive}")
add_dependencies(links cudart_static_msvc)
install(FILES "${archive}" DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/${WARPCC_LIB}")
