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

namespace __warpcc
{
__WARPCC_INLINE float __to_odd(__half_raw __h) { return _Binary16::__widen(__h.x); }
__WARPCC_INLINE float __to_odd(__nv_bfloat16_raw __h) { return _Bfloat16::__widen(__h.x); }

template <class _Narrow> __WARPCC_INLINE unsigned __narrow_to_byte(float __x, __nv_saturation_t __saturation)
{
    unsigned __bits = _Narrow::__narrow(__x);
    return __bits - (__saturation == __NV_SATFINITE && __x == __x && (__bits & 0x7f) == _Narrow::__overflow);
}

/* Field `__index` of some packed bytes. */
__WARPCC_INLINE float __widen_byte(unsigned __bytes, int __index, __nv_fp8_interpretation_t __format)
{
    unsigned __bits = __bytes >> 8 * __index & 0xff;
    return __format == __NV_E4M3 ? _E4m3::__widen(__bits) : _E5m2::__widen(__bits);
}
} // namespace __warpcc

#define __WARPCC_CONVERT(name, pair_name, Type, Pair)                                                                  \
    __WARPCC_INLINE __nv_fp8_storage_t __nv_cvt_##name##_to_fp8(Type __value, __nv_saturation_t __saturation,          \
                                                                __nv_fp8_interpretation_t __format)                    \
    {                                                                                                                  \
        float __x = __warpcc::__to_odd(__value);                                                                       \
        return __format == __NV_E4M3 ? __warpcc::__narrow_to_byte<__warpcc::_E4m3>(__x, __saturation)                  \
                                     : __warpcc::__narrow_to_byte<__warpcc::_E5m2>(__x, __saturation);                 \
    }                                                                                                                  \
    __WARPCC_INLINE __nv_fp8x2_storage_t __nv_cvt_##pair_name##_to_fp8x2(Pair __pair, __nv_saturation_t __saturation,  \
                                                                         __nv_fp8_interpretation_t __format)           \
    {                                                                                                                  \
        return __nv_cvt_##name##_to_fp8(Type{__pair.x}, __saturation, __format) |                                      \
               __nv_cvt_##name##_to_fp8(Type{__pair.y}, __saturation, __format) << 8;                                  \
    }

__WARPCC_CONVERT(float, float2, float, float2)
__WARPCC_CONVERT(double, double2, double, double2)
__WARPCC_CONVERT(halfraw, halfraw2, __half_raw, __half2_raw)
__WARPCC_CONVERT(bfloat16raw, bfloat16raw2, __nv_bfloat16_raw, __nv_bfloat162_raw)

__WARPCC_INLINE __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t __byte, __nv_fp8_interpretation_t __format)
{
    return __float2half(__warpcc::__widen_byte(__byte, 0, __format));
}

__WARPCC_INLINE __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t __bytes, __nv_fp8_interpretation_t __format)
{
    return __floats2half2_rn(__warpcc::__widen_byte(__bytes, 0, __format),
                             __warpcc::__widen_byte(__bytes, 1, __format));
}

/* The types convert only when asked to, and saturate. */

#define __WARPCC_FROM(Self, Type, format)                                                                              \
    __WARPCC_INLINE explicit Self(Type __value)                                                                        \
        : __x(__nv_cvt_float_to_fp8(__warpcc::__to_odd(__value), __NV_SATFINITE, format))                              \
    {                                                                                                                  \
    }
#define __WARPCC_TO(Type)                                                                                              \
    __WARPCC_INLINE explicit operator Type() const { return __warpcc::__saturate<Type>(truncf(float(*this))); }
#define __WARPCC_INTEGER(Self, Type, format)                                                                           \
    __WARPCC_FROM(Self, Type, format)                                                                                  \
    __WARPCC_FROM(Self, unsigned Type, format) __WARPCC_TO(Type) __WARPCC_TO(unsigned Type)

#define __WARPCC_SINGLE(Self, format)                                                                                  \
    struct Self {                                                                                                      \
        __nv_fp8_storage_t __x;                                                                                        \
        Self() = default;                                                                                              \
        __WARPCC_INLINE explicit Self(__half __h) : Self(__half2float(__h)) {}                                         \
        __WARPCC_INLINE explicit Self(__nv_bfloat16 __h) : Self(__bfloat162float(__h)) {}                              \
        __WARPCC_INLINE explicit operator float() const { return __warpcc::__widen_byte(__x, 0, format); }             \
        __WARPCC_INLINE explicit operator double() const { return float(*this); }                                      \
        __WARPCC_INLINE explicit operator __half() const { return __float2half(float(*this)); }                        \
        __WARPCC_INLINE explicit operator __nv_bfloat16() const { return __float2bfloat16(float(*this)); }             \
        __WARPCC_INLINE explicit operator bool() const { return (__x & 0x7f) != 0; }                                   \
        __WARPCC_FROM(Self, float, format)                                                                             \
        __WARPCC_FROM(Self, double, format)                                                                            \
        __WARPCC_INTEGER(Self, short, format)                                                                          \
        __WARPCC_INTEGER(Self, int, format)                                                                            \
        __WARPCC_INTEGER(Self, long, format)                                                                           \
        __WARPCC_INTEGER(Self, long long, format)                                                                      \
        __WARPCC_TO(char)                                                                                              \
        __WARPCC_TO(signed char)                                                                                       \
        __WARPCC_TO(unsigned char)                                                                                     \
    };

#define __WARPCC_PAIR(Self, format)                                                                                    \
    struct Self {                                                                                                      \
        __nv_fp8x2_storage_t __x;                                                                                      \
        Self() = default;                                                                                              \
        __WARPCC_INLINE explicit Self(float2 __f) : __x(__nv_cvt_float2_to_fp8x2(__f, __NV_SATFINITE, format)) {}      \
        __WARPCC_INLINE explicit Self(double2 __d) : __x(__nv_cvt_double2_to_fp8x2(__d, __NV_SATFINITE, format)) {}    \
        __WARPCC_INLINE explicit Self(__half2 __h) : Self(__half22float2(__h)) {}                                      \
        __WARPCC_INLINE explicit Self(__nv_bfloat162 __h) : Self(__bfloat1622float2(__h)) {}                           \
        __WARPCC_INLINE explicit operator __half2() const { return __nv_cvt_fp8x2_to_halfraw2(__x, format); }          \
        __WARPCC_INLINE explicit operator float2() const { return __half22float2(operator __half2()); }                \
    };

#define __WARPCC_QUAD(Self, Pair, format)                                                                              \
    struct Self {                                                                                                      \
        __nv_fp8x4_storage_t __x;                                                                                      \
        Self() = default;                                                                                              \
        __WARPCC_INLINE explicit Self(Pair __low, Pair __high) : __x(__low.__x | (unsigned)__high.__x << 16) {}        \
        __WARPCC_INLINE explicit Self(__half2 __low, __half2 __high) : Self(Pair(__low), Pair(__high)) {}              \
        __WARPCC_INLINE explicit Self(__nv_bfloat162 __low, __nv_bfloat162 __high)                                     \
            : Self(Pair(__low), Pair(__high)) {}                                                                       \
        __WARPCC_INLINE explicit Self(float4 __f) : Self(Pair(float2{__f.x, __f.y}), Pair(float2{__f.z, __f.w})) {}    \
        __WARPCC_INLINE explicit Self(double4 __d) : Self(Pair(double2{__d.x, __d.y}), Pair(double2{__d.z, __d.w})) {} \
        __WARPCC_INLINE explicit operator float4() const                                                               \
        {                                                                                                              \
            return make_float4(__warpcc::__widen_byte(__x, 0, format), __warpcc::__widen_byte(__x, 1, format),         \
                               __warpcc::__widen_byte(__x, 2, format), __warpcc::__widen_byte(__x, 3, format));        \
        }                                                                                                              \
    };

__WARPCC_SINGLE(__nv_fp8_e4m3, __NV_E4M3)
__WARPCC_SINGLE(__nv_fp8_e5m2, __NV_E5M2)
__WARPCC_PAIR(__nv_fp8x2_e4m3, __NV_E4M3)
__WARPCC_PAIR(__nv_fp8x2_e5m2, __NV_E5M2)
__WARPCC_QUAD(__nv_fp8x4_e4m3, __nv_fp8x2_e4m3, __NV_E4M3)
__WARPCC_QUAD(__nv_fp8x4_e5m2, __nv_fp8x2_e5m2, __NV_E5M2)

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

#undef __WARPCC_QUAD
#undef __WARPCC_PAIR
#undef __WARPCC_SINGLE
#undef __WARPCC_INTEGER
#undef __WARPCC_TO
#undef __WARPCC_FROM
#undef __WARPCC_CONVERT
}
#endif

#endif
