/* assert.h: comes before that of Windows, whose assert calls functions that kernels lack, some with wide strings. */
#pragma clang system_header

#include_next <assert.h>

#if defined(__CUDA_ARCH__) && !defined(NDEBUG)
/* For the host functions that the device pass reads too. */
extern "C" __attribute__((noreturn)) void __assert_fail(const char *, const char *, unsigned, const char *) throw();

#undef assert
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif
