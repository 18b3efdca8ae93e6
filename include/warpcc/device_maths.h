/* device_maths.h: the maths library as kernels see it, and CUDA's additions to the host's.
 * clang's headers define the C functions and the overloads of C++98 in terms of the device library. */
#ifndef WARPCC_DEVICE_MATHS_H
#define WARPCC_DEVICE_MATHS_H

#pragma push_macro("CUDA_VERSION")
#undef CUDA_VERSION
#define CUDA_VERSION 9000

#ifdef __WARPCC_FAST_MATH__
#define __nv_sinf __nv_fast_sinf
#define __nv_cosf __nv_fast_cosf
#define __nv_sincosf __nv_fast_sincosf
#define __nv_tanf __nv_fast_tanf
#define __nv_expf __nv_fast_expf
#define __nv_exp10f __nv_fast_exp10f
#define __nv_logf __nv_fast_logf
#define __nv_log2f __nv_fast_log2f
#define __nv_log10f __nv_fast_log10f
#define __nv_powf __nv_fast_powf
#endif

#include <__clang_cuda_math.h>

#pragma pop_macro("CUDA_VERSION")

__WARPCC_DEVICE float __tanhf(float __x) { return tanhf(__x); }
__WARPCC_DEVICE float nanf(const char *) { return __builtin_nanf(""); }
__WARPCC_DEVICE double nan(const char *) { return __builtin_nan(""); }

#ifdef _MSC_VER /* For Microsoft's library, clang declares these and leaves them to CUDA's headers. */
#define __WARPCC_CLASSIFY(name)                                                                                        \
    __WARPCC_DEVICE bool name(float __x) { return __builtin_##name(__x); }                                             \
    __WARPCC_DEVICE bool name(double __x) { return __builtin_##name(__x); }
__WARPCC_CLASSIFY(isfinite)
__WARPCC_CLASSIFY(isinf)
__WARPCC_CLASSIFY(isnan)
#undef __WARPCC_CLASSIFY
#endif

/* The float overloads of C++11, and of CUDA's own functions. */
#define __WARPCC_UNARY(Result, name)                                                                                   \
    __WARPCC_DEVICE Result name(float __x) { return name##f(__x); }
#define __WARPCC_BINARY(name, Second)                                                                                  \
    __WARPCC_DEVICE float name(float __x, Second __y) { return name##f(__x, __y); }

__WARPCC_UNARY(float, acosh)
__WARPCC_UNARY(float, asinh)
__WARPCC_UNARY(float, atanh)
__WARPCC_UNARY(float, cbrt)
__WARPCC_UNARY(float, cospi)
__WARPCC_UNARY(float, cyl_bessel_i0)
__WARPCC_UNARY(float, cyl_bessel_i1)
__WARPCC_UNARY(float, erf)
__WARPCC_UNARY(float, erfc)
__WARPCC_UNARY(float, erfcinv)
__WARPCC_UNARY(float, erfcx)
__WARPCC_UNARY(float, erfinv)
__WARPCC_UNARY(float, exp10)
__WARPCC_UNARY(float, exp2)
__WARPCC_UNARY(float, expm1)
__WARPCC_UNARY(float, j0)
__WARPCC_UNARY(float, j1)
__WARPCC_UNARY(float, lgamma)
__WARPCC_UNARY(float, log1p)
__WARPCC_UNARY(float, log2)
__WARPCC_UNARY(float, logb)
__WARPCC_UNARY(float, nearbyint)
__WARPCC_UNARY(float, normcdf)
__WARPCC_UNARY(float, normcdfinv)
__WARPCC_UNARY(float, rcbrt)
__WARPCC_UNARY(float, rint)
__WARPCC_UNARY(float, round)
__WARPCC_UNARY(float, rsqrt)
__WARPCC_UNARY(float, sinpi)
__WARPCC_UNARY(float, tgamma)
__WARPCC_UNARY(float, trunc)
__WARPCC_UNARY(float, y0)
__WARPCC_UNARY(float, y1)
__WARPCC_UNARY(int, ilogb)
__WARPCC_UNARY(long, lrint)
__WARPCC_UNARY(long, lround)
__WARPCC_UNARY(long long, llrint)
__WARPCC_UNARY(long long, llround)
__WARPCC_BINARY(copysign, float)
__WARPCC_BINARY(fdim, float)
__WARPCC_BINARY(fmax, float)
__WARPCC_BINARY(fmin, float)
__WARPCC_BINARY(hypot, float)
__WARPCC_BINARY(nextafter, float)
__WARPCC_BINARY(remainder, float)
__WARPCC_BINARY(scalbln, long)
__WARPCC_BINARY(scalbn, int)

#undef __WARPCC_BINARY
#undef __WARPCC_UNARY

__WARPCC_DEVICE float fma(float __x, float __y, float __z) { return fmaf(__x, __y, __z); }
__WARPCC_DEVICE float remquo(float __x, float __y, int *__quotient) { return remquof(__x, __y, __quotient); }
__WARPCC_DEVICE float jn(int __order, float __x) { return jnf(__order, __x); }
__WARPCC_DEVICE float yn(int __order, float __x) { return ynf(__order, __x); }
__WARPCC_DEVICE void sincos(float __x, float *__sin, float *__cos) { sincosf(__x, __sin, __cos); }
__WARPCC_DEVICE void sincospi(float __x, float *__sin, float *__cos) { sincospif(__x, __sin, __cos); }

#include <__clang_cuda_cmath.h>

/* min and max take their operands as C's arithmetic would: a mixed pair is unsigned, or double. */
#define __WARPCC_MIN_MAX(qualifiers, Result, A, B, least, greatest)                                                    \
    qualifiers Result min(A __a, B __b) { return least((Result)__a, (Result)__b); }                                    \
    qualifiers Result max(A __a, B __b) { return greatest((Result)__a, (Result)__b); }
#define __WARPCC_INTEGER_MIN_MAX(qualifiers, Result, A, B)                                                             \
    __WARPCC_MIN_MAX(qualifiers, Result, A, B, __builtin_elementwise_min, __builtin_elementwise_max)
#define __WARPCC_UNSIGNED_MIN_MAX(Type)                                                                                \
    __WARPCC_INTEGER_MIN_MAX(__WARPCC_HOST_DEVICE, unsigned Type, unsigned Type, unsigned Type)                        \
    __WARPCC_INTEGER_MIN_MAX(__WARPCC_HOST_DEVICE, unsigned Type, Type, unsigned Type)                                 \
    __WARPCC_INTEGER_MIN_MAX(__WARPCC_HOST_DEVICE, unsigned Type, unsigned Type, Type)

__WARPCC_INTEGER_MIN_MAX(static inline, int, int, int)
__WARPCC_INTEGER_MIN_MAX(__WARPCC_HOST_DEVICE, long, long, long)
__WARPCC_INTEGER_MIN_MAX(__WARPCC_HOST_DEVICE, long long, long long, long long)
__WARPCC_UNSIGNED_MIN_MAX(int)
__WARPCC_UNSIGNED_MIN_MAX(long)
__WARPCC_UNSIGNED_MIN_MAX(long long)
__WARPCC_MIN_MAX(__WARPCC_HOST_DEVICE, float, float, float, fminf, fmaxf)
__WARPCC_MIN_MAX(__WARPCC_HOST_DEVICE, double, double, double, fmin, fmax)
__WARPCC_MIN_MAX(__WARPCC_HOST_DEVICE, double, float, double, fmin, fmax)
__WARPCC_MIN_MAX(__WARPCC_HOST_DEVICE, double, double, float, fmin, fmax)

#undef __WARPCC_UNSIGNED_MIN_MAX
#undef __WARPCC_INTEGER_MIN_MAX
#undef __WARPCC_MIN_MAX

#include <__clang_cuda_complex_builtins.h>

#include "host_maths.h"

#endif
