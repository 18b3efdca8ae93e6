file(GLOB sources CONFIGURE_DEPENDS *.c ../jit/*.c)
list(FILTER sources EXCLUDE REGEX "/os_windows.c$")
list(APPEND sources ../../support/arena.c ../../support/bytes.c ../../support/image.c ../../support/list.c)

toolkit_library(nvrtc SOURCES ${sources} EXPORTS "nvrtc[A-Z]*" NEVER_STATIC)
target_compile_definitions(warpcc_nvrtc PRIVATE _GNU_SOURCE)
toolkit_loadable_as(nvrtc libnvrtc.so.13)
