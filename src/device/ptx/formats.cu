/* formats.cu: gives the kernel compiler the narrow floating-point formats that cuda_fp16.h and its kin are built on. */
#include "ptx.h"

/* Before the pragma: it brings a function of libstdc++ 14's that clang overloads for the device. */
#include <cstddef>

#pragma clang force_cuda_host_device begin
#include "../../../include/warpcc/narrow_formats.h"

using namespace __warpcc;

template <class Format> static uint32_t narrow(float x, int rounding, int stays_finite)
{
    uint32_t bits = Format::__narrow(x, (_Rounding)rounding);
    return stays_finite && !__builtin_isnan(x) && (bits & Format::__nan) == Format::__overflow ? bits - 1 : bits;
}

#define FORMAT(name, Format)                                                                                           \
    extern "C" float PTX(widen_##name)(uint32_t bits) { return Format::__widen(bits); }                                \
    extern "C" uint32_t PTX(narrow_##name)(float x, int rounding, int stays_finite)                                    \
    {                                                                                                                  \
        return narrow<Format>(x, rounding, stays_finite);                                                              \
    }

FORMAT(f16, _Binary16)
FORMAT(bf16, _Bfloat16)
FORMAT(e4m3, _E4m3)
FORMAT(e5m2, _E5m2)

/* For src/kernel/host/helpers.c. As in a CPU's conversion, a NaN keeps its sign and the top of its payload. */
extern "C" float __warpcc_helper__extendhfsf2(_Float16 x)
{
    uint32_t bits = __reinterpret<uint16_t>(x);
    float value = _Binary16::__widen_by_parts(bits);
    return __builtin_isnan(value) ? __float_of((bits & 0x8000) << 16 | 0x7fc00000 | (bits & 0x3ff) << 13) : value;
}

extern "C" _Float16 __warpcc_helper__truncsfhf2(float x)
{
    uint32_t nan = (__bits_of(x) >> 16 & 0x8000) | 0x7e00 | (__bits_of(x) >> 13 & 0x3ff);
    return __reinterpret<_Float16>((uint16_t)(__builtin_isnan(x) ? nan : _Binary16::__nearest_number_by_parts(x)));
}

extern "C" _Float16 __warpcc_helper__truncdfhf2(double x) { return __warpcc_helper__truncsfhf2(__to_odd(x)); }

#define TO_ODD(name, Type)                                                                                             \
    extern "C" float PTX(name##_to_odd)(Type x) { return __to_odd(x); }

TO_ODD(int, int)
TO_ODD(uint, unsigned)
TO_ODD(ll, long long)
TO_ODD(ull, unsigned long long)
TO_ODD(double, double)

extern "C" float PTX(fma_to_odd)(float a, float b, float c) { return __fma_to_odd(a, b, c); }

/* A tf32 is a float whose last 13 bits are ignored. */
enum : uint32_t { TF32_LAST_PLACE = 1 << 13 };

extern "C" float PTX(widen_tf32)(uint32_t bits) { return __float_of(bits & -TF32_LAST_PLACE); }

static uint32_t round_tf32(float x, uint32_t increment, int stays_finite)
{
    uint32_t bits = (__bits_of(x) + increment) & -TF32_LAST_PLACE;
    return stays_finite && __builtin_isinf(__float_of(bits)) ? bits - TF32_LAST_PLACE : bits;
}

extern "C" uint32_t PTX(tf32_away)(float x, int stays_finite)
{
    return round_tf32(x, __builtin_isfinite(x) ? TF32_LAST_PLACE / 2 : 0, stays_finite);
}

extern "C" uint32_t PTX(narrow_tf32)(float x, int rounding, int stays_finite)
{
    uint32_t half_to_even = TF32_LAST_PLACE / 2 - 1 + (__bits_of(x) / TF32_LAST_PLACE & 1);
    return __builtin_isnan(x) ? INT32_MAX & -TF32_LAST_PLACE
                              : round_tf32(x, rounding == __rn ? half_to_even : 0, stays_finite);
}

#pragma clang force_cuda_host_device end
