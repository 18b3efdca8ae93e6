/* host_maths.h: CUDA's own maths functions, which host code in a .cu file may call too. */
#ifndef WARPCC_HOST_MATHS_H
#define WARPCC_HOST_MATHS_H

#define __WARPCC_HOST __WARPCC_UNLESS_DEFINED static inline

/* Working in long double keeps the plain formulas accurate. */
namespace __warpcc_host
{
typedef long double _Wide;

__WARPCC_HOST _Wide __pi() { return 3.14159265358979323846264338327950288L; }
__WARPCC_HOST _Wide __rsqrt(double __x) { return 1 / sqrtl(__x); }
__WARPCC_HOST _Wide __rcbrt(double __x) { return 1 / cbrtl(__x); }
__WARPCC_HOST _Wide __normcdf(double __x) { return erfcl(-__x / sqrtl(2)) / 2; }
__WARPCC_HOST _Wide __cospi(double __x) { return sinl(__pi() * (0.5L - fabsl(remainderl(__x, 2)))); }

__WARPCC_HOST _Wide __sinpi(double __x)
{
    _Wide __turns = remainderl(__x, 2), __size = fabsl(__turns);
    _Wide __result = sinl(__pi() * fminl(__size, 1 - __size));
    return copysignl(__result, __result == 0 ? __x : __turns);
}

__WARPCC_HOST _Wide __erfcx(_Wide __x)
{
    if (!(__x > 10))
        return expl(__x * __x) * erfcl(__x);
    _Wide __fraction = __x;
    for (int __n = 20; __n > 0; __n--)
        __fraction = __x + __n / (2 * __fraction);
    return 1 / (sqrtl(__pi()) * __fraction);
}

/* The x with erf(x) = 1 - erfc(x) = __y, by Newton's method on whichever of the two is known more precisely. */
__WARPCC_HOST _Wide __invert_erf(_Wide __y, _Wide __complement)
{
    if (!(__complement > 0))
        return __complement == 0 ? copysignl(HUGE_VALL, __y) : NAN;
    _Wide __x = 0;
    for (int __step = 0; __step < 20; __step++) {
        _Wide __run = sqrtl(__pi()) / 2 * expl(__x * __x), __tail = erfcl(__x);
        __x += __run * (__complement > 0.5L ? fabsl(__y) - erfl(__x) : __tail * logl(__tail / __complement));
        __x = fminl(__x, sqrtl(-logl(fminl(__complement, 0.5L))));
    }
    return copysignl(__x, __y);
}

__WARPCC_HOST _Wide __erfinv(double __y) { return __invert_erf(__y, 1 - fabsl(__y)); }
__WARPCC_HOST _Wide __erfcinv(double __y) { return __invert_erf(1.L - __y, fminl(__y, 2.L - __y)); }
__WARPCC_HOST _Wide __normcdfinv(double __p) { return 0 - sqrtl(2) * __erfcinv(2 * __p); }
} // namespace __warpcc_host

#define __WARPCC_HOST_FUNCTION(name)                                                                                   \
    __WARPCC_HOST double name(double __x) { return __warpcc_host::__##name(__x); }                                     \
    __WARPCC_HOST float name(float __x) { return __warpcc_host::__##name(__x); }                                       \
    __WARPCC_HOST float name##f(float __x) { return __warpcc_host::__##name(__x); }

__WARPCC_HOST_FUNCTION(rsqrt)
__WARPCC_HOST_FUNCTION(rcbrt)
__WARPCC_HOST_FUNCTION(sinpi)
__WARPCC_HOST_FUNCTION(cospi)
__WARPCC_HOST_FUNCTION(erfcx)
__WARPCC_HOST_FUNCTION(erfinv)
__WARPCC_HOST_FUNCTION(erfcinv)
__WARPCC_HOST_FUNCTION(normcdf)
__WARPCC_HOST_FUNCTION(normcdfinv)

#define __WARPCC_HOST_PAIR(name, Real, sine, cosine)                                                                   \
    __WARPCC_HOST void name(Real __x, Real *__sin, Real *__cos) { *__sin = sine(__x), *__cos = cosine(__x); }

__WARPCC_HOST_PAIR(sincos, float, sinf, cosf)
__WARPCC_HOST_PAIR(sincospi, double, sinpi, cospi)
__WARPCC_HOST_PAIR(sincospi, float, sinpif, cospif)
__WARPCC_HOST_PAIR(sincospif, float, sinpif, cospif)

#define __WARPCC_HOST_MIN_MAX(prefix, Type)                                                                            \
    __WARPCC_HOST Type prefix##min(Type __a, Type __b) { return min(__a, __b); }                                       \
    __WARPCC_HOST Type prefix##max(Type __a, Type __b) { return max(__a, __b); }

__WARPCC_HOST_MIN_MAX(u, unsigned)
__WARPCC_HOST_MIN_MAX(ll, long long)
__WARPCC_HOST_MIN_MAX(ull, unsigned long long)

#undef __WARPCC_HOST_MIN_MAX
#undef __WARPCC_HOST_PAIR
#undef __WARPCC_HOST_FUNCTION
#undef __WARPCC_HOST

#endif
