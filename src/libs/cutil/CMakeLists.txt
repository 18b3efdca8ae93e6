# An archive, so there is no DLL to find. It does not use the runtime, so the order of libraries does not matter.
file(GLOB sources CONFIGURE_DEPENDS *.c)
set(cpu_64 ${CMAKE_SYSTEM_PROCESSOR})
set(cpu_32 i386)

foreach(width ${WARPCC_WIDTHS})
  set(library cutil${WARPCC_WIDTH_SUFFIX_${width}})
  add_library(${library} STATIC ${sources})
  target_include_directories(${library} PUBLIC "${PROJECT_SOURCE_DIR}/include")
  target_compile_definitions(${library} PRIVATE _GNU_SOURCE)
  target_compile_options(${library} PRIVATE -fPIC ${WARPCC_WIDTH_FLAGS_${width}})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME cutil ARCHIVE_OUTPUT_DIRECTORY "${WARPCC_TOOLKIT}/lib${width}")
  install(TARGETS ${library} DESTINATION "${WARPCC_TOOLKIT_SUBDIR}/lib${width}")

  # Each name that an SDK gave it. D stood for a debug build.
  set(names cutil${width} cutil${width}D cutil_${cpu_${width}} cutil_${cpu_${width}}D)
  foreach(name cutilD ${names})
    toolkit_link(lib${width}/lib${name}.a libcutil.a)
  endforeach()
  foreach(name ${names})
    toolkit_link(sdk/C/lib/lib${name}.a ../../../lib${width}/libcutil.a)
  endforeach()
endforeach()

# sdk/ has the old SDK's layout, with cutil and nothing of the toolkit, so NVIDIA's compiler can use it too.
foreach(name cutil cutilD)
  toolkit_link(sdk/C/lib/lib${name}.a ../../../lib64/libcutil.a)
endforeach()
toolkit_link(sdk/C/common/lib ../lib)
foreach(header cutil cutil_inline cutil_inline_drvapi cutil_inline_runtime cutil_math multithreading)
  toolkit_link(sdk/C/common/inc/${header}.h ../../../../include/${header}.h)
endforeach()
