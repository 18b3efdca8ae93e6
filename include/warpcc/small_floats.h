/* small_floats.h: the types for formats of a byte or less, which are for storage and have no arithmetic.
 *
 * A Codec turns a float into its bits, saturating, and a field of packed bits back into a float. */
#ifndef WARPCC_SMALL_FLOATS_H
#define WARPCC_SMALL_FLOATS_H

#include "../cuda_bf16.h"
#include "../device_types.h"

namespace __warpcc
{
__WARPCC_INLINE float __to_odd(__half_raw __h) { return _Binary16::__widen(__h.x); }
__WARPCC_INLINE float __to_odd(__nv_bfloat16_raw __h) { return _Bfloat16::__widen(__h.x); }

template <class _Narrow, int _Width> struct _Codec {
    enum { __width = _Width };
    static __WARPCC_INLINE unsigned __encode(float __x)
    {
        unsigned __bits = _Narrow::__narrow(__x);
        return __bits - (__x == __x && (__bits & _Narrow::__nan) == _Narrow::__overflow);
    }
    static __WARPCC_INLINE float __decode(unsigned __packed, int __index = 0)
    {
        return _Narrow::__widen(__packed >> _Width * __index & (2 * _Narrow::__sign - 1));
    }
};

/* For formats in which every pattern is a number, and a NaN becomes the largest. */
template <class _Narrow, int _Width> struct _FiniteCodec {
    enum { __width = _Width };
    static __WARPCC_INLINE float __decode(unsigned __packed, int __index = 0)
    {
        unsigned __bits = __packed >> _Width * __index, __size = __bits & _Narrow::__nan;
        float __value = __size == _Narrow::__nan ? __float_of((__size << _Narrow::__dropped) + _Narrow::__rebias)
                                                 : _Narrow::__widen(__size);
        return __bits & _Narrow::__sign ? -__value : __value;
    }
    static __WARPCC_INLINE unsigned __encode(float __x, cudaRoundMode __rounding = cudaRoundNearest)
    {
        unsigned __bits = _Narrow::__narrow(__x);
        return __bits - (__rounding == cudaRoundZero && fabsf(__decode(__bits)) > fabsf(__x));
    }
};
} // namespace __warpcc

/* Applies `Make` to each kind of value that the __nv_cvt functions take, alone and in pairs. */
#define __WARPCC_FOR_SOURCES(Make, ...)                                                                                \
    Make(float, float2, float, float2, __VA_ARGS__) Make(double, double2, double, double2, __VA_ARGS__)                \
        Make(halfraw, halfraw2, __half_raw, __half2_raw, __VA_ARGS__)                                                  \
            Make(bfloat16raw, bfloat16raw2, __nv_bfloat16_raw, __nv_bfloat162_raw, __VA_ARGS__)

/* The __nv_cvt functions of a family, such as fp6, with one or two formats. `First` is the codec of format 0. */
#define __WARPCC_TO_FINITE(name, pair_name, Type, Pair, family, First, Second)                                         \
    __WARPCC_INLINE __nv_##family##_storage_t __nv_cvt_##name##_to_##family(                                           \
        Type __value, __nv_##family##_interpretation_t __format, cudaRoundMode __rounding)                             \
    {                                                                                                                  \
        float __x = __warpcc::__to_odd(__value);                                                                       \
        return __format == 0 ? First::__encode(__x, __rounding) : Second::__encode(__x, __rounding);                   \
    }                                                                                                                  \
    __WARPCC_INLINE __nv_##family##x2_storage_t __nv_cvt_##pair_name##_to_##family##x2(                                \
        Pair __pair, __nv_##family##_interpretation_t __format, cudaRoundMode __rounding)                              \
    {                                                                                                                  \
        return __nv_cvt_##name##_to_##family(Type{__pair.x}, __format, __rounding) |                                   \
               __nv_cvt_##name##_to_##family(Type{__pair.y}, __format, __rounding) << First::__width;                  \
    }
#define __WARPCC_TO_HALVES(family, First, Second)                                                                      \
    __WARPCC_INLINE __half2_raw __nv_cvt_##family##x2_to_halfraw2(__nv_##family##x2_storage_t __bits,                  \
                                                                  __nv_##family##_interpretation_t __format)           \
    {                                                                                                                  \
        return __format == 0 ? __floats2half2_rn(First::__decode(__bits), First::__decode(__bits, 1))                  \
                             : __floats2half2_rn(Second::__decode(__bits), Second::__decode(__bits, 1));               \
    }                                                                                                                  \
    __WARPCC_INLINE __half_raw __nv_cvt_##family##_to_halfraw(__nv_##family##_storage_t __bits,                        \
                                                              __nv_##family##_interpretation_t __format)               \
    {                                                                                                                  \
        return __low2half(__half2(__nv_cvt_##family##x2_to_halfraw2(__bits, __format)));                               \
    }

/* The types convert only when asked to. */
#define __WARPCC_SMALL_FROM(Self, Type, Codec)                                                                         \
    __WARPCC_INLINE explicit Self(Type __value) : __x(Codec::__encode(__warpcc::__to_odd(__value))) {}
#define __WARPCC_SMALL_TO(Type)                                                                                        \
    __WARPCC_INLINE explicit operator Type() const { return __warpcc::__saturate<Type>(truncf(float(*this))); }
#define __WARPCC_SMALL_INTEGER(Self, Type, Codec)                                                                      \
    __WARPCC_SMALL_FROM(Self, Type, Codec)                                                                             \
    __WARPCC_SMALL_FROM(Self, unsigned Type, Codec) __WARPCC_SMALL_TO(Type) __WARPCC_SMALL_TO(unsigned Type)

#define __WARPCC_SMALL_SINGLE(Self, Storage, Codec)                                                                    \
    struct Self {                                                                                                      \
        Storage __x;                                                                                                   \
        Self() = default;                                                                                              \
        __WARPCC_INLINE explicit Self(__half __h) : Self(__half2float(__h)) {}                                         \
        __WARPCC_INLINE explicit Self(__nv_bfloat16 __h) : Self(__bfloat162float(__h)) {}                              \
        __WARPCC_INLINE explicit operator float() const { return Codec::__decode(__x); }                               \
        __WARPCC_INLINE explicit operator double() const { return float(*this); }                                      \
        __WARPCC_INLINE explicit operator __half() const { return __float2half(float(*this)); }                        \
        __WARPCC_INLINE explicit operator __nv_bfloat16() const { return __float2bfloat16(float(*this)); }             \
        __WARPCC_INLINE explicit operator bool() const { return float(*this) != 0; }                                   \
        __WARPCC_SMALL_FROM(Self, float, Codec)                                                                        \
        __WARPCC_SMALL_FROM(Self, double, Codec)                                                                       \
        __WARPCC_SMALL_INTEGER(Self, short, Codec)                                                                     \
        __WARPCC_SMALL_INTEGER(Self, int, Codec)                                                                       \
        __WARPCC_SMALL_INTEGER(Self, long, Codec)                                                                      \
        __WARPCC_SMALL_INTEGER(Self, long long, Codec)                                                                 \
        __WARPCC_SMALL_TO(char)                                                                                        \
        __WARPCC_SMALL_TO(signed char)                                                                                 \
        __WARPCC_SMALL_TO(unsigned char)                                                                               \
    };

#define __WARPCC_SMALL_PAIR(Self, One, Storage, Codec)                                                                 \
    struct Self {                                                                                                      \
        Storage __x;                                                                                                   \
        Self() = default;                                                                                              \
        __WARPCC_INLINE explicit Self(double2 __d) : __x(One(__d.x).__x | One(__d.y).__x << Codec::__width) {}         \
        __WARPCC_INLINE explicit Self(float2 __f) : __x(One(__f.x).__x | One(__f.y).__x << Codec::__width) {}          \
        __WARPCC_INLINE explicit Self(__half2 __h) : Self(__half22float2(__h)) {}                                      \
        __WARPCC_INLINE explicit Self(__nv_bfloat162 __h) : Self(__bfloat1622float2(__h)) {}                           \
        __WARPCC_INLINE explicit operator float2() const                                                               \
        {                                                                                                              \
            return make_float2(Codec::__decode(__x), Codec::__decode(__x, 1));                                         \
        }                                                                                                              \
        __WARPCC_INLINE explicit operator __half2() const { return __float22half2_rn(operator float2()); }             \
    };

#define __WARPCC_SMALL_QUAD(Self, Pair, Storage, Codec)                                                                \
    struct Self {                                                                                                      \
        Storage __x;                                                                                                   \
        Self() = default;                                                                                              \
        __WARPCC_INLINE explicit Self(Pair __low, Pair __high)                                                         \
            : __x(__low.__x | (unsigned)__high.__x << 2 * Codec::__width)                                              \
        {                                                                                                              \
        }                                                                                                              \
        __WARPCC_INLINE explicit Self(__half2 __low, __half2 __high) : Self(Pair(__low), Pair(__high)) {}              \
        __WARPCC_INLINE explicit Self(__nv_bfloat162 __low, __nv_bfloat162 __high)                                     \
            : Self(Pair(__low), Pair(__high)) {}                                                                       \
        __WARPCC_INLINE explicit Self(float4 __f) : Self(Pair(float2{__f.x, __f.y}), Pair(float2{__f.z, __f.w})) {}    \
        __WARPCC_INLINE explicit Self(double4 __d) : Self(Pair(double2{__d.x, __d.y}), Pair(double2{__d.z, __d.w})) {} \
        __WARPCC_INLINE explicit operator float4() const                                                               \
        {                                                                                                              \
            return make_float4(Codec::__decode(__x), Codec::__decode(__x, 1), Codec::__decode(__x, 2),                 \
                               Codec::__decode(__x, 3));                                                               \
        }                                                                                                              \
    };

/* The three types of one format, such as __nv_fp8_e4m3, __nv_fp8x2_e4m3 and __nv_fp8x4_e4m3. */
#define __WARPCC_SMALL_TYPES(family, format, Codec)                                                                    \
    __WARPCC_SMALL_SINGLE(__nv_##family##_##format, __nv_##family##_storage_t, Codec)                                  \
    __WARPCC_SMALL_PAIR(__nv_##family##x2_##format, __nv_##family##_##format, __nv_##family##x2_storage_t, Codec)      \
    __WARPCC_SMALL_QUAD(__nv_##family##x4_##format, __nv_##family##x2_##format, __nv_##family##x4_storage_t, Codec)

#endif
