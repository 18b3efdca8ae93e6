/* random_distributions.h: from a generator's integers to cuRAND's distributions. It is C, which kernels and libcurand
 * both compile. Names that end in f work in single precision. */
#ifndef WARPCC_RANDOM_DISTRIBUTIONS_H
#define WARPCC_RANDOM_DISTRIBUTIONS_H

#include "../curand_globals.h"
#include "random_engines.h"
#include "unimplemented.h"

#include <math.h>

/* libcurand defines this, to have the device's maths library in its loops. */
#ifndef __WARPCC_RANDOM_MATHS
#ifdef __CUDA__
#define __WARPCC_RANDOM_MATHS(name) name
#else
/* Files for the host compiler include curand_kernel.h for its types, and lack CUDA's own functions. */
#define __WARPCC_RANDOM_MATHS(name) __warpcc_plain_##name
#define __WARPCC_PLAIN_MATHS(Real, f)                                                                                  \
    __WARPCC_RANDOM Real __warpcc_plain_log##f(Real __x) { return log##f(__x); }                                       \
    __WARPCC_RANDOM Real __warpcc_plain_exp##f(Real __x) { return exp##f(__x); }                                       \
    __WARPCC_RANDOM Real __warpcc_plain_sinpi##f(Real __x) { return (Real)sin(3.141592653589793 * __x); }              \
    __WARPCC_RANDOM Real __warpcc_plain_cospi##f(Real __x) { return (Real)cos(3.141592653589793 * __x); }              \
    WARPCC_UNIMPLEMENTED("erfcinv outside .cu files") Real __warpcc_plain_erfcinv##f(Real __x);
__WARPCC_PLAIN_MATHS(float, f)
__WARPCC_PLAIN_MATHS(double, )
#undef __WARPCC_PLAIN_MATHS
#endif
#endif

/* Uniform numbers are above 0, and at most 1. */

__WARPCC_RANDOM float __warpcc_uniformf(unsigned __x) { return (float)__x * CURAND_2POW32_INV + CURAND_2POW32_INV / 2; }

__WARPCC_RANDOM double __warpcc_uniform(unsigned __x)
{
    return __x * CURAND_2POW32_INV_DOUBLE + CURAND_2POW32_INV_DOUBLE;
}

/* Of 53 bits. */
__WARPCC_RANDOM double __warpcc_uniform_wide(unsigned long long __x)
{
    return (double)(long long)__x * CURAND_2POW53_INV_DOUBLE + CURAND_2POW53_INV_DOUBLE / 2;
}

__WARPCC_RANDOM double __warpcc_uniform_of_two(unsigned __first, unsigned __second)
{
    return __warpcc_uniform_wide(__first ^ (unsigned long long)__second << 21);
}

__WARPCC_RANDOM double __warpcc_uniform_mrg(unsigned __x) { return __x * 2.3283065498378288e-10; }

/* The middle of the interval that an integer stands for, which an inverse distribution can take. */
__WARPCC_RANDOM double __warpcc_probability(unsigned __x) { return (__x + 0.5) * CURAND_2POW32_INV_DOUBLE; }

/* Normal numbers come two at a time from two uniform ones (Box and Muller), or one from each integer by inverting the
 * distribution, which keeps a quasirandom sequence even. Upper tails are mirrored into lower ones, which are exact. */

#define __WARPCC_NORMALS(Real, f)                                                                                      \
    __WARPCC_RANDOM void __warpcc_box_muller##f(Real *__u, Real *__v)                                                  \
    {                                                                                                                  \
        Real __radius = sqrt##f(-2 * __WARPCC_RANDOM_MATHS(log##f)(*__u)), __half_turns = 2 * *__v;                    \
        *__u = __radius * __WARPCC_RANDOM_MATHS(sinpi##f)(__half_turns);                                               \
        *__v = __radius * __WARPCC_RANDOM_MATHS(cospi##f)(__half_turns);                                               \
    }                                                                                                                  \
    __WARPCC_RANDOM Real __warpcc_normal_of_tail##f(Real __tail, int __is_upper)                                       \
    {                                                                                                                  \
        Real __root_two = (Real)1.4142135623730951;                                                                    \
        return (__is_upper ? __root_two : -__root_two) * __WARPCC_RANDOM_MATHS(erfcinv##f)(2 * __tail);                \
    }                                                                                                                  \
    __WARPCC_RANDOM Real __warpcc_log_normal##f(Real __normal, Real __mean, Real __deviation)                          \
    {                                                                                                                  \
        return __WARPCC_RANDOM_MATHS(exp##f)(__mean + __deviation * __normal);                                         \
    }

__WARPCC_NORMALS(float, f)
__WARPCC_NORMALS(double, )

#undef __WARPCC_NORMALS

__WARPCC_RANDOM float __warpcc_normalf(unsigned __x)
{
    int __is_upper = __x > 1U << 31;
    return __warpcc_normal_of_tailf(__warpcc_uniformf(__is_upper ? ~__x : __x), __is_upper);
}

__WARPCC_RANDOM double __warpcc_normal(unsigned __x)
{
    int __is_upper = __x > 1U << 31;
    return __warpcc_normal_of_tail(__warpcc_probability(__is_upper ? ~__x : __x), __is_upper);
}

/* Of 53 bits. */
__WARPCC_RANDOM double __warpcc_normal_wide(unsigned long long __x)
{
    int __is_upper = __x > 1ULL << 52;
    return __warpcc_normal_of_tail(__warpcc_uniform_wide(__is_upper ? (1ULL << 53) - 1 - __x : __x), __is_upper);
}

/* Poisson's distribution nears the normal one as lambda grows. */
__WARPCC_RANDOM unsigned __warpcc_poisson_of_normal(double __normal, double __lambda)
{
    return (unsigned)(sqrt(__lambda) * __normal + __lambda + 0.5); /* NOLINT(bugprone-incorrect-roundings): positive */
}

/* A table of Poisson's distribution, unless lambda is large enough to do without. */
struct curandDiscreteDistribution_st {
    double __lambda;
    unsigned __first, __size; /* a power of two, or 0 for no table */
    double __at_most[];       /* the probability of a value of at most __first + i */
};

/* One step of a binary search for the probability `__p`. */
__WARPCC_RANDOM int __warpcc_poisson_narrow(const double *__at_most, double __p, int __index, int __half)
{
    return __index + (__at_most[__index + __half - 1] < __p ? __half : 0);
}

#endif
