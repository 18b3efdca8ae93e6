# An archive, so there is no DLL to find. It does not use the runtime, so the order of libraries does not matter.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(cutil STATIC ${sources})
target_include_directories(cutil PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(cutil PRIVATE _GNU_SOURCE)
toolkit_install(cutil)

# Each name that an SDK gave it. D stood for a debug build.
set(names cutil${WARPCC_BITS} cutil${WARPCC_BITS}D cutil_${WARPCC_CPU} cutil_${WARPCC_CPU}D)
foreach(name cutilD ${names})
  toolkit_link(${WARPCC_LIB}/lib${name}.a libcutil.a)
endforeach()

# sdk/ has the old SDK's layout, with cutil and nothing of the toolkit, so NVIDIA's compiler can use it too.
if(NOT WARPCC_IS_NESTED)
  list(APPEND names cutil cutilD)
  toolkit_link(sdk/C/common/lib ../lib)
  foreach(header cutil cutil_gl_error cutil_gl_inline cutil_inline cutil_inline_drvapi cutil_inline_runtime cutil_math multithreading)
    toolkit_link(sdk/C/common/inc/${header}.h ../../../../include/${header}.h)
  endforeach()
endif()
if(WARPCC_LIB MATCHES "^lib(32|64)$")
  foreach(name ${names})
    toolkit_link(sdk/C/lib/lib${name}.a ../../../${WARPCC_LIB}/libcutil.a)
  endforeach()
endif()
