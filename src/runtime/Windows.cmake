# The runtime for Windows, beyond the static library for MinGW.
#
# Here the driver API is part of the runtime, in each form: a DLL cannot call a runtime that lies inside the program.
# So whichever of cuda.lib, cudart.lib and cudart_static.lib comes first in a link serves every call.
windows_use_libc(warpcc_runtime)
windows_use_libc(warpcc_openmp)

# Makes NAME.obj, in which only the names in the file `public` show. For Microsoft's linker, the sources are read with
# MinGW's declarations of the Universal C Runtime, and made into code that calls Microsoft's helpers. Such an object
# names no library, and marks nothing of that runtime as imported, so /MT and /MD both serve.
function(add_whole_object name triple public)
  add_library(${name} OBJECT ${ARGN})
  windows_use_libc(${name})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/include" "${CMAKE_CURRENT_BINARY_DIR}")
  target_compile_options(${name} PRIVATE -emit-llvm -g0)
  if(triple STREQUAL WARPCC_MSVC_TARGET)
    target_compile_definitions(${name} PRIVATE _UCRT __MSVCRT_VERSION__=0xE00 _CRTIMP= __USE_MINGW_ANSI_STDIO=0)
  endif()
  merge_bitcode(${name}.obj ${name} "${public}" ${triple})
  add_custom_target(${name}_merged DEPENDS ${name}.obj)
endfunction()

include(../libs/cuda/Sources.cmake)
driver_api_sources(driver_api "${merged}" --extern-only)
list(APPEND driver_api ../support/windows/quote.c os/windows_libc/ucrt_printf.c)
# With these, GL/gl.h does without windows.h, whose names would collide.
set_source_files_properties(../libs/cuda/entry_points.c PROPERTIES COMPILE_DEFINITIONS "WINGDIAPI=;APIENTRY=")
file(CONFIGURE OUTPUT driver-api-exports.txt CONTENT "cu[A-Z]*\n")
foreach(triple ${WARPCC_TARGET} ${WARPCC_MSVC_TARGET})
  add_whole_object(cuda-${triple} ${triple} "${CMAKE_CURRENT_BINARY_DIR}/driver-api-exports.txt" ${driver_api})
  target_compile_definitions(cuda-${triple} PRIVATE WARPCC_DRIVER_API_SYMBOLS)
  add_dependencies(cuda-${triple} warpcc_runtime_merged)
endforeach()

# The DLL needs only what is part of Windows, so it serves every compiler. With a name of its own, a program never loads
# NVIDIA's in its place.
add_library(cudart SHARED "${merged}")
set_target_properties(cudart PROPERTIES LINKER_LANGUAGE C)
windows_dll(cudart warpcc-cudart${WARPCC_BITS} cuda cudart cudartemu)
foreach(library cudart cudart_static)
  target_sources(${library} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/cuda-${WARPCC_TARGET}.obj")
  add_dependencies(${library} cuda-${WARPCC_TARGET}_merged)
endforeach()
windows_empty_libraries(cudadevrt culibos nvml nvidia-ml nvToolsExt)

add_whole_object(cudart-msvc ${WARPCC_MSVC_TARGET} "${exports}" $<TARGET_PROPERTY:warpcc_runtime,SOURCES>)
windows_msvc_archive(cudart_static cudart-msvc.obj cuda-${WARPCC_MSVC_TARGET}.obj)
add_dependencies(cudart_static_msvc cudart-msvc_merged cuda-${WARPCC_MSVC_TARGET}_merged)
