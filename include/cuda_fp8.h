/* cuda_fp8.h: the 8-bit formats E4M3, E5M2 and E8M0, which are for storage and have no arithmetic. */
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__

#include "cuda_bf16.h"
#include "device_types.h"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#ifdef __cplusplus
extern "C++" {

#include "warpcc/small_floats.h"

namespace __warpcc
{
typedef _Codec<_E4m3, 8> _E4m3Codec;
typedef _Codec<_E5m2, 8> _E5m2Codec;

template <class _Narrow> __WARPCC_INLINE unsigned __narrow_to_byte(float __x, __nv_saturation_t __saturation)
{
    return __saturation == __NV_SATFINITE ? _Codec<_Narrow, 8>::__encode(__x) : _Narrow::__narrow(__x);
}
} // namespace __warpcc

#define __WARPCC_TO_FP8(name, pair_name, Type, Pair, First, Second)                                                    \
    __WARPCC_INLINE __nv_fp8_storage_t __nv_cvt_##name##_to_fp8(Type __value, __nv_saturation_t __saturation,          \
                                                                __nv_fp8_interpretation_t __format)                    \
    {                                                                                                                  \
        float __x = __warpcc::__to_odd(__value);                                                                       \
        return __format == __NV_E4M3 ? __warpcc::__narrow_to_byte<First>(__x, __saturation)                            \
                                     : __warpcc::__narrow_to_byte<Second>(__x, __saturation);                          \
    }                                                                                                                  \
    __WARPCC_INLINE __nv_fp8x2_storage_t __nv_cvt_##pair_name##_to_fp8x2(Pair __pair, __nv_saturation_t __saturation,  \
                                                                         __nv_fp8_interpretation_t __format)           \
    {                                                                                                                  \
        return __nv_cvt_##name##_to_fp8(Type{__pair.x}, __saturation, __format) |                                      \
               __nv_cvt_##name##_to_fp8(Type{__pair.y}, __saturation, __format) << 8;                                  \
    }

__WARPCC_FOR_SOURCES(__WARPCC_TO_FP8, __warpcc::_E4m3, __warpcc::_E5m2)
__WARPCC_TO_HALVES(fp8, __warpcc::_E4m3Codec, __warpcc::_E5m2Codec)
__WARPCC_SMALL_TYPES(fp8, e4m3, __warpcc::_E4m3Codec)
__WARPCC_SMALL_TYPES(fp8, e5m2, __warpcc::_E5m2Codec)

/* E8M0 is a scale factor: a power of two, or a NaN. Conversions to it drop the sign, and round up or toward zero. */
__WARPCC_INLINE __nv_fp8_storage_t __nv_cvt_float_to_e8m0(float __f, __nv_saturation_t __saturation,
                                                          enum cudaRoundMode __rounding)
{
    unsigned __size = __warpcc::__bits_of(fabsf(__f));
    unsigned __exponent = (__size + (__rounding == cudaRoundPosInf && __size > 0x400000 ? 0x7fffff : 0)) >> 23;
    return __f != __f ? 255 : __exponent - (__exponent == 255 && __saturation == __NV_SATFINITE);
}

__WARPCC_INLINE __nv_fp8_storage_t __nv_cvt_double_to_e8m0(double __d, __nv_saturation_t __saturation,
                                                           enum cudaRoundMode __rounding)
{
    return __nv_cvt_float_to_e8m0(__warpcc::__to_odd(__d), __saturation, __rounding);
}

__WARPCC_INLINE __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw __h, __nv_saturation_t __saturation,
                                                                enum cudaRoundMode __rounding)
{
    return __nv_cvt_float_to_e8m0(__warpcc::__to_odd(__h), __saturation, __rounding);
}

__WARPCC_INLINE __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t __x)
{
    __nv_bfloat16_raw __h;
    __h.x = __x == 0 ? 0x40 : __x == 255 ? 0x7fff : __x << 7;
    return __h;
}

struct __nv_fp8_e8m0 {
    __nv_fp8_storage_t __x;

    __nv_fp8_e8m0() = default;
    __WARPCC_INLINE explicit __nv_fp8_e8m0(float __f)
        : __x(__nv_cvt_float_to_e8m0(__f, __NV_SATFINITE, cudaRoundPosInf))
    {
    }
    __WARPCC_INLINE explicit operator float() const { return __warpcc::__to_odd(__nv_cvt_e8m0_to_bf16raw(__x)); }
};

#undef __WARPCC_TO_FP8
}
#endif

#endif
