/* intrin-impl.h: comes before MinGW's, which windows.h includes. That defines each intrinsic that is not built in.
 * The device pass denies having those of the host, and yet refuses to see them defined. */
#pragma clang system_header

#pragma push_macro("__has_builtin")
#ifdef __CUDA_ARCH__
#undef __has_builtin
#define __has_builtin(name) 1
#endif

#include_next <psdk_inc/intrin-impl.h>

#pragma pop_macro("__has_builtin")
