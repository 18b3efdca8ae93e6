/* device_libc.h: the parts of the C and C++ libraries that kernels may call, maths aside. */
#ifndef WARPCC_DEVICE_LIBC_H
#define WARPCC_DEVICE_LIBC_H

extern "C" {
/* clang turns a call to printf into one to vprintf. */
__device__ int printf(const char *, ...);
__device__ int vprintf(const char *, const char *);
__device__ void *malloc(size_t) __attribute__((nothrow, malloc));
__device__ void free(void *) __attribute__((nothrow));
__device__ void __assertfail(const char *__condition, const char *__file, unsigned __line, const char *__function,
                             size_t __character_size) __attribute__((noreturn));
__device__ long long __warpcc_clock(void);
}

/* What the C library's assert expands to. Under NDEBUG, libcu++ declares its own, which the device library defines. */
__WARPCC_UNLESS_DEFINED __WARPCC_DEVICE __attribute__((noreturn)) void
__assert_fail(const char *__condition, const char *__file, unsigned __line, const char *__function)
{
    __assertfail(__condition, __file, __line, __function, sizeof(char));
}

#ifdef __APPLE__
__WARPCC_DEVICE __attribute__((noreturn)) void __assert_rtn(const char *__function, const char *__file, int __line,
                                                            const char *__condition)
{
    __assertfail(__condition, __file, __line, __function, sizeof(char));
}
#endif

#ifdef _WIN32
/* The host pass reads kernels too. For the device pass, see windows/assert.h. */
extern "C" __device__ void _assert(const char *, const char *, unsigned);
extern "C" __device__ void _wassert(const wchar_t *, const wchar_t *, unsigned);

/* libcu++ names these, which are missing. */
__WARPCC_UNLESS_DEFINED __attribute__((error("Windows has no aligned_alloc"))) void *aligned_alloc(size_t, size_t);
#ifdef __MINGW32__
__WARPCC_UNLESS_DEFINED __attribute__((error("MinGW has no timespec_get"))) int timespec_get(struct timespec *, int);
#endif
#endif

__WARPCC_DEVICE clock_t clock() { return __warpcc_clock(); }

namespace std
{
using ::clock;
using ::free;
using ::malloc;
using ::printf;
} // namespace std

/* clang's wrapper of this header builds the device's new and delete on malloc and free. */
#include <new>

#endif
