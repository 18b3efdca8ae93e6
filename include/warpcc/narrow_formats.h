/* narrow_formats.h: floating-point formats narrower than float, as bits, for any C++ compiler.
 *
 * Their arithmetic is float's, rounded once more. A value that float cannot hold is first rounded to odd, which keeps
 * a trace of what was lost, so that the second rounding gives what a single one would. */
#ifndef WARPCC_NARROW_FORMATS_H
#define WARPCC_NARROW_FORMATS_H

#include <math.h>
#include <string.h>

#include "../vector_functions.h"

#define __WARPCC_INLINE __host__ __device__ __forceinline__

namespace __warpcc
{
enum _Rounding { __rn, __rz, __ru, __rd };

template <class _To, class _From> __WARPCC_INLINE _To __reinterpret(_From __from)
{
    _To __to;
    memcpy((void *)&__to, (const void *)&__from, sizeof __to);
    return __to;
}

__WARPCC_INLINE unsigned __bits_of(float __x) { return __reinterpret<unsigned>(__x); }
__WARPCC_INLINE float __float_of(unsigned __bits) { return __reinterpret<float>(__bits); }

/* `__rounded` is the nearest float to a value that may be above or below it. */
__WARPCC_INLINE float __make_odd(float __rounded, bool __above, bool __below)
{
    unsigned __bits = __bits_of(__rounded);
    bool __too_large = __bits >> 31 ? __above : __below;
    return __float_of((__bits - __too_large) | __above | __below);
}

__WARPCC_INLINE float __to_odd(float __x) { return __x; }
__WARPCC_INLINE float __to_odd(double __x) { return __make_odd((float)__x, __x > (float)__x, __x < (float)__x); }
__WARPCC_INLINE float __to_odd(short __x) { return __x; }
__WARPCC_INLINE float __to_odd(unsigned short __x) { return __x; }
__WARPCC_INLINE float __to_odd(int __x) { return __to_odd((double)__x); }
__WARPCC_INLINE float __to_odd(unsigned __x) { return __to_odd((double)__x); }

__WARPCC_INLINE float __to_odd(unsigned long long __x)
{
    const unsigned long long __low = 0x7ff; /* the bits that a double may lose */
    return __to_odd((double)(__x >> 53 && __x & __low ? (__x | (__low + 1)) & ~__low : __x));
}

__WARPCC_INLINE float __to_odd(long long __x)
{
    float __size = __to_odd(__x < 0 ? -(unsigned long long)__x : (unsigned long long)__x);
    return __x < 0 ? -__size : __size;
}

__WARPCC_INLINE float __to_odd(long __x) { return __to_odd((long long)__x); }
__WARPCC_INLINE float __to_odd(unsigned long __x) { return __to_odd((unsigned long long)__x); }

/* For operands so short that their product is exact. */
__WARPCC_INLINE float __fma_to_odd(float __a, float __b, float __c)
{
    float __product = __a * __b, __sum = fmaf(__a, __b, __c), __from_c = __sum - __product;
    float __lost = (__product - (__sum - __from_c)) + (__c - __from_c);
    return __make_odd(__sum, __lost > 0, __lost < 0);
}

/* As a GPU converts a whole number: saturating, and from a NaN to 0 or, in 64 bits, the top bit. */
template <class _Integer> __WARPCC_INLINE _Integer __saturate(float __whole)
{
    const bool __has_sign = _Integer(-1) < _Integer(1);
    const _Integer __top = _Integer(1ULL << (8 * sizeof(_Integer) - 1));
    const _Integer __lowest = __has_sign ? __top : 0, __highest = _Integer(~__lowest);
    if (__whole != __whole)
        return sizeof(_Integer) == 8 ? __top : 0;
    return __whole <= (float)__lowest ? __lowest : __whole >= (float)__highest ? __highest : (_Integer)__whole;
}

__WARPCC_INLINE float __to_whole(float __x, _Rounding __rounding)
{
    return __rounding == __rn   ? rintf(__x)
           : __rounding == __rz ? truncf(__x)
           : __rounding == __ru ? ceilf(__x)
                                : floorf(__x);
}

__WARPCC_INLINE float __within_unit(float __x) { return __x > 1 ? 1 : __x > 0 ? __x : 0; }

/* A host's fminf need not order the zeros, nor pass over a signalling NaN. */
__WARPCC_INLINE float __least(float __a, float __b)
{
    return __a == __b ? __float_of(__bits_of(__a) | __bits_of(__b)) : __a < __b || __b != __b ? __a : __b;
}
__WARPCC_INLINE float __greatest(float __a, float __b) { return -__least(-__a, -__b); }

/* Without infinities, the top exponent holds numbers too, and only all ones is a NaN. */
template <int _ExponentBits, int _FractionBits, bool _HasInfinity = true> struct _Format {
    enum : unsigned {
        __sign = 1U << (_ExponentBits + _FractionBits),
        __nan = __sign - 1,
        __min_normal = 1U << _FractionBits,
        __overflow = _HasInfinity ? __sign - __min_normal : __nan,
        __bias = (1U << (_ExponentBits - 1)) - 1,
        __dropped = 23 - _FractionBits,
        __rebias = (127 - __bias) << 23,
    };

    /* A float whose last place is worth the least subnormal. */
    static __WARPCC_INLINE float __subnormal_base() { return __float_of(__rebias + ((__dropped + 1) << 23)); }

    static __WARPCC_INLINE float __widen(unsigned __bits)
    {
        if (__rebias == 0)
            return __float_of(__bits << __dropped);
#ifdef __CUDA_ARCH__
        if (_FractionBits == 10)
            return __reinterpret<_Float16>((unsigned short)__bits);
#endif
        return __widen_by_parts(__bits);
    }

    static __WARPCC_INLINE float __widen_by_parts(unsigned __bits)
    {
        unsigned __size = __bits & __nan;
        float __subnormal = __float_of(__bits_of(__subnormal_base()) + __size) - __subnormal_base();
        float __normal = __float_of((__size << __dropped) + __rebias);
        float __value = __size < __min_normal ? __subnormal : __size < __overflow ? __normal : INFINITY;
        return __size >= __overflow + _HasInfinity ? __float_of(0x7fffffff) : __bits & __sign ? -__value : __value;
    }

    static __WARPCC_INLINE unsigned __nearest_number(float __x)
    {
#ifdef __CUDA_ARCH__
        if (_FractionBits == 10)
            return __reinterpret<unsigned short>((_Float16)__x);
#endif
        return __nearest_number_by_parts(__x);
    }

    static __WARPCC_INLINE unsigned __nearest_number_by_parts(float __x)
    {
        unsigned __size = __bits_of(fabsf(__x)), __sign_bit = __bits_of(__x) >> 31 ? (unsigned)__sign : 0;
        unsigned __half_to_even = (1U << (__dropped - 1)) - 1 + (__size >> __dropped & 1);
        if (__rebias == 0)
            return (__bits_of(__x) + __half_to_even) >> __dropped;
        unsigned __subnormal = __bits_of(fabsf(__x) + __subnormal_base()) - __bits_of(__subnormal_base());
        unsigned __normal = (__size - __rebias + __half_to_even) >> __dropped;
        unsigned __capped = __normal < __overflow ? __normal : (unsigned)__overflow;
        return (__size < __rebias + (1U << 23) ? __subnormal : __capped) | __sign_bit;
    }

    static __WARPCC_INLINE unsigned __narrow(float __x, _Rounding __rounding = __rn)
    {
        unsigned __bits = __nearest_number(__x);
        if (__rounding != __rn) {
            bool __outward = __rounding == (__bits & __sign ? __rd : __ru);
            float __size = fabsf(__widen(__bits));
            __bits += __outward ? __size < fabsf(__x) : -(__size > fabsf(__x));
        }
        return __x != __x ? (unsigned)__nan : __bits;
    }
};

typedef _Format<5, 10> _Binary16;
typedef _Format<8, 7> _Bfloat16;
typedef _Format<5, 2> _E5m2;
typedef _Format<4, 3, false> _E4m3;
} // namespace __warpcc

#endif
