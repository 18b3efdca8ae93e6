/* winbase.h: comes before the system's. For 32 bits, MinGW's has the trouble of psdk_inc/intrin-impl.h. */
#pragma clang system_header

#pragma push_macro("__has_builtin")
#if defined(__CUDA_ARCH__) && defined(__MINGW32__)
#undef __has_builtin
#define __has_builtin(name) 1
#endif

#include_next <winbase.h>

#pragma pop_macro("__has_builtin")
