/* device_intrinsics.h: integer, conversion and rounding intrinsics, barriers and fences.
 * clang's headers define most of them in terms of the device library's __nv_ functions. */
#ifndef WARPCC_DEVICE_INTRINSICS_H
#define WARPCC_DEVICE_INTRINSICS_H

/* For this one version they use library functions for the packed intrinsics, and for every other inline PTX. */
#pragma push_macro("CUDA_VERSION")
#undef CUDA_VERSION
#define CUDA_VERSION 9000
/* Replaced by ours. */
#define __brkpt __clang_brkpt
#define __trap __clang_trap
#define clock __clang_clock

#include <__clang_cuda_libdevice_declares.h>

#include <__clang_cuda_device_functions.h>

#undef __brkpt
#undef __trap
#undef clock
#pragma pop_macro("CUDA_VERSION")

/* The CPU has no such counters. */
#undef __prof_trigger
#define __prof_trigger(counter) ((void)(counter))

namespace std
{
using ::memcpy;
using ::memset;
} // namespace std

extern "C" {
__device__ void __warpcc_trap(void) __attribute__((noreturn));
__device__ unsigned __warpcc_funnel_left(unsigned, unsigned, unsigned) __attribute__((const));
__device__ unsigned __warpcc_funnel_right(unsigned, unsigned, unsigned) __attribute__((const));
__device__ unsigned __warpcc_dot4(unsigned, unsigned, unsigned, bool __has_sign) __attribute__((const));
__device__ unsigned __warpcc_dot2(unsigned, unsigned, unsigned, bool __has_sign) __attribute__((const));
}

__WARPCC_DEVICE __attribute__((noreturn)) void __trap() { __warpcc_trap(); }
__WARPCC_DEVICE void __brkpt(int = 0) { __warpcc_trap(); }
__WARPCC_DEVICE void __nanosleep(unsigned __nanoseconds) { __nvvm_nanosleep(__nanoseconds); }
__WARPCC_DEVICE void __barrier_sync(unsigned __id) { __nvvm_barrier_sync(__id); }

__WARPCC_DEVICE unsigned __funnelshift_l(unsigned __low, unsigned __high, unsigned __shift)
{
    return __warpcc_funnel_left(__low, __high, __shift);
}
__WARPCC_DEVICE unsigned __funnelshift_r(unsigned __low, unsigned __high, unsigned __shift)
{
    return __warpcc_funnel_right(__low, __high, __shift);
}
__WARPCC_DEVICE unsigned __funnelshift_lc(unsigned __low, unsigned __high, unsigned __shift)
{
    unsigned __wrapped = __funnelshift_l(__low, __high, __shift);
    return __shift < 32 ? __wrapped : __low;
}
__WARPCC_DEVICE unsigned __funnelshift_rc(unsigned __low, unsigned __high, unsigned __shift)
{
    unsigned __wrapped = __funnelshift_r(__low, __high, __shift);
    return __shift < 32 ? __wrapped : __high;
}
__WARPCC_DEVICE unsigned __fns(unsigned __mask, unsigned __base, int __offset)
{
    return __nvvm_fns(__mask, __base, __offset);
}

__WARPCC_HOST_DEVICE unsigned short __nv_bswap16(unsigned short __x) { return __builtin_bswap16(__x); }
__WARPCC_HOST_DEVICE unsigned __nv_bswap32(unsigned __x) { return __builtin_bswap32(__x); }
__WARPCC_HOST_DEVICE unsigned long long __nv_bswap64(unsigned long long __x) { return __builtin_bswap64(__x); }

#define __WARPCC_DOTS(Sum, A4, A2, B, is_signed)                                                                       \
    __WARPCC_DEVICE Sum __dp4a(A4 __a, B __b, Sum __c)                                                                 \
    {                                                                                                                  \
        return __warpcc_dot4(__builtin_bit_cast(unsigned, __a), __builtin_bit_cast(unsigned, __b), __c, is_signed);    \
    }                                                                                                                  \
    __WARPCC_DEVICE Sum __dp2a_lo(A2 __a, B __b, Sum __c)                                                              \
    {                                                                                                                  \
        return __warpcc_dot2(__builtin_bit_cast(unsigned, __a), __builtin_bit_cast(unsigned, __b), __c, is_signed);    \
    }                                                                                                                  \
    __WARPCC_DEVICE Sum __dp2a_hi(A2 __a, B __b, Sum __c)                                                              \
    {                                                                                                                  \
        return __warpcc_dot2(__builtin_bit_cast(unsigned, __a), __builtin_bit_cast(unsigned, __b) >> 16, __c,          \
                             is_signed);                                                                               \
    }

__WARPCC_DOTS(int, int, int, int, true)
__WARPCC_DOTS(int, char4, short2, char4, true)
__WARPCC_DOTS(unsigned, unsigned, unsigned, unsigned, false)
__WARPCC_DOTS(unsigned, uchar4, ushort2, uchar4, false)

#undef __WARPCC_DOTS

#endif
