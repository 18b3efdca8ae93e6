/* curand_kernel.h: cuRAND's device API, with which each thread draws its own random numbers. It needs no library.
 * The states are in warpcc/random_states.h, and the distributions over them are here. Host code may call all but
 * MTGP32. */
#ifndef CURAND_KERNEL_H_
#define CURAND_KERNEL_H_

#include "curand_globals.h"
#include "curand_mtgp32_kernel.h"
#include "warpcc/random_distributions.h"
#include "warpcc/random_states.h"

/* One integer makes one number. Programs call these too, though NVIDIA does not document them. */

__WARPCC_RANDOM float _curand_uniform(unsigned __x) { return __warpcc_uniformf(__x); }
__WARPCC_RANDOM float _curand_uniform(unsigned long long __x) { return __warpcc_uniformf((unsigned)(__x >> 32)); }
__WARPCC_RANDOM double _curand_uniform_double(unsigned __x) { return __warpcc_uniform(__x); }
__WARPCC_RANDOM double _curand_uniform_double(unsigned long long __x) { return __warpcc_uniform_wide(__x >> 11); }
__WARPCC_RANDOM float _curand_normal_icdf(unsigned __x) { return __warpcc_normalf(__x); }
__WARPCC_RANDOM float _curand_normal_icdf(unsigned long long __x) { return __warpcc_normalf((unsigned)(__x >> 32)); }
__WARPCC_RANDOM double _curand_normal_icdf_double(unsigned __x) { return __warpcc_normal(__x); }
__WARPCC_RANDOM double _curand_normal_icdf_double(unsigned long long __x) { return __warpcc_normal_wide(__x >> 11); }
__WARPCC_RANDOM double __warpcc_probability_of(unsigned __x) { return __warpcc_probability(__x); }
__WARPCC_RANDOM double __warpcc_probability_of(unsigned long long __x) { return _curand_uniform_double(__x); }

/* Uniform numbers */

template <class _State> __WARPCC_RANDOM float curand_uniform(_State *__state)
{
    return _curand_uniform(curand(__state));
}

template <class _State> __WARPCC_RANDOM double curand_uniform_double(_State *__state)
{
    return _curand_uniform_double(curand(__state));
}

__WARPCC_RANDOM double curand_uniform_double(curandStateXORWOW *__state)
{
    unsigned __first = curand(__state);
    return __warpcc_uniform_of_two(__first, curand(__state));
}

__WARPCC_RANDOM double curand_uniform_double(curandStateMRG32k3a *__state)
{
    return __warpcc_uniform_mrg(__warpcc_mrg_next(__state->s1, __state->s2));
}

__WARPCC_RANDOM float curand_uniform(curandStateMRG32k3a *__state) { return (float)curand_uniform_double(__state); }

__WARPCC_RANDOM float4 curand_uniform4(curandStatePhilox4_32_10 *__state)
{
    uint4 __x = curand4(__state);
    return make_float4(_curand_uniform(__x.x), _curand_uniform(__x.y), _curand_uniform(__x.z), _curand_uniform(__x.w));
}

template <class _State> __WARPCC_RANDOM double2 curand_uniform2_double(_State *__state)
{
    double2 __pair = {curand_uniform_double(__state), curand_uniform_double(__state)};
    return __pair;
}

__WARPCC_RANDOM double2 curand_uniform2_double(curandStatePhilox4_32_10 *__state)
{
    uint4 __x = curand4(__state);
    return make_double2(__warpcc_uniform_of_two(__x.x, __x.y), __warpcc_uniform_of_two(__x.z, __x.w));
}

__WARPCC_RANDOM double4 curand_uniform4_double(curandStatePhilox4_32_10 *__state)
{
    double2 __first = curand_uniform2_double(__state), __second = curand_uniform2_double(__state);
    return make_double4(__first.x, __first.y, __second.x, __second.y);
}

/* Normal and log-normal numbers */

template <class _State> __WARPCC_RANDOM float2 curand_normal2(_State *__state)
{
    float2 __pair = {curand_uniform(__state), curand_uniform(__state)};
    __warpcc_box_mullerf(&__pair.x, &__pair.y);
    return __pair;
}

template <class _State> __WARPCC_RANDOM double2 curand_normal2_double(_State *__state)
{
    double2 __pair = curand_uniform2_double(__state);
    __warpcc_box_muller(&__pair.x, &__pair.y);
    return __pair;
}

__WARPCC_RANDOM float4 curand_normal4(curandStatePhilox4_32_10 *__state)
{
    float4 __four = curand_uniform4(__state);
    __warpcc_box_mullerf(&__four.x, &__four.y);
    __warpcc_box_mullerf(&__four.z, &__four.w);
    return __four;
}

__WARPCC_RANDOM double4 curand_normal4_double(curandStatePhilox4_32_10 *__state)
{
    double2 __first = curand_normal2_double(__state), __second = curand_normal2_double(__state);
    return make_double4(__first.x, __first.y, __second.x, __second.y);
}

/* The pseudorandom states make pairs, and keep the second number. All others invert the distribution. */
#define __WARPCC_PAIRING_STATES(X, ...)                                                                                \
    X(curandStateXORWOW, __VA_ARGS__) X(curandStateMRG32k3a, __VA_ARGS__) X(curandStatePhilox4_32_10, __VA_ARGS__)

#define __WARPCC_ONE_OF_PAIR(Real, suffix, flag, pair)                                                                 \
    if (__state->boxmuller_flag##suffix == (flag)) {                                                                   \
        __state->boxmuller_flag##suffix = 0;                                                                           \
        return __state->boxmuller_extra##suffix;                                                                       \
    }                                                                                                                  \
    Real##2 __pair = pair;                                                                                             \
    __state->boxmuller_flag##suffix = (flag);                                                                          \
    __state->boxmuller_extra##suffix = __pair.y;                                                                       \
    return __pair.x

#define __WARPCC_PAIRED_NORMALS(State, Real, suffix)                                                                   \
    __WARPCC_RANDOM Real curand_normal##suffix(State *__state)                                                         \
    {                                                                                                                  \
        __WARPCC_ONE_OF_PAIR(Real, suffix, EXTRA_FLAG_NORMAL, curand_normal2##suffix(__state));                        \
    }                                                                                                                  \
    __WARPCC_RANDOM Real curand_log_normal##suffix(State *__state, Real __mean, Real __deviation)                      \
    {                                                                                                                  \
        __WARPCC_ONE_OF_PAIR(Real, suffix, EXTRA_FLAG_LOG_NORMAL,                                                      \
                             curand_log_normal2##suffix(__state, __mean, __deviation));                                \
    }

#define __WARPCC_EXPONENTIAL(f, normal) __warpcc_log_normal##f(normal, __mean, __deviation)

#define __WARPCC_NORMALS(Real, f, suffix)                                                                              \
    template <class _State> __WARPCC_RANDOM Real curand_normal##suffix(_State *__state)                                \
    {                                                                                                                  \
        return _curand_normal_icdf##suffix(curand(__state));                                                           \
    }                                                                                                                  \
    template <class _State>                                                                                            \
    __WARPCC_RANDOM Real curand_log_normal##suffix(_State *__state, Real __mean, Real __deviation)                     \
    {                                                                                                                  \
        return __WARPCC_EXPONENTIAL(f, curand_normal##suffix(__state));                                                \
    }                                                                                                                  \
    template <class _State>                                                                                            \
    __WARPCC_RANDOM Real##2 curand_log_normal2##suffix(_State *__state, Real __mean, Real __deviation)                 \
    {                                                                                                                  \
        Real##2 __n = curand_normal2##suffix(__state);                                                                 \
        return make_##Real##2(__WARPCC_EXPONENTIAL(f, __n.x), __WARPCC_EXPONENTIAL(f, __n.y));                         \
    }                                                                                                                  \
    __WARPCC_RANDOM Real##4 curand_log_normal4##suffix(curandStatePhilox4_32_10 *__state, Real __mean,                 \
                                                       Real __deviation)                                               \
    {                                                                                                                  \
        Real##4 __n = curand_normal4##suffix(__state);                                                                 \
        return make_##Real##4(__WARPCC_EXPONENTIAL(f, __n.x), __WARPCC_EXPONENTIAL(f, __n.y),                          \
                              __WARPCC_EXPONENTIAL(f, __n.z), __WARPCC_EXPONENTIAL(f, __n.w));                         \
    }                                                                                                                  \
    __WARPCC_PAIRING_STATES(__WARPCC_PAIRED_NORMALS, Real, suffix)

__WARPCC_NORMALS(float, f, )
__WARPCC_NORMALS(double, , _double)

/* Poisson's distribution */

/* Knuth's method, for a small lambda: counts the uniform numbers whose product stays above e^-lambda. */
template <class _State> __WARPCC_RANDOM unsigned __warpcc_poisson_by_products(_State *__state, float __lambda)
{
    unsigned __count = 0;
    for (float __product = expf(__lambda); (__product *= curand_uniform(__state)) > 1;)
        __count++;
    return __count;
}

/* Hoermann, "The transformed rejection method for generating Poisson random variables", 1993. */
template <class _State> __WARPCC_RANDOM unsigned __warpcc_poisson_by_rejection(_State *__state, double __lambda)
{
    double __b = 0.931 + 2.53 * sqrt(__lambda), __a = 0.02483 * __b - 0.059;
    for (;;) {
        double __u = curand_uniform(__state) - 0.5, __v = curand_uniform(__state), __edge = 0.5 - fabs(__u);
        double __k = floor((2 * __a / __edge + __b) * __u + __lambda + 0.43);
        if (__edge >= 0.07 && __v <= 0.9277 - 3.6224 / (__b - 2))
            return (unsigned)__k;
        if (__k < 1 || (__edge < 0.013 && __v > __edge))
            continue;
        /* The probability of k, with Stirling's series for its factorial. */
        double __series = (1. / 12 - 1 / (360 * __k * __k)) / __k;
        double __exact = exp(__k * log(__lambda / __k) + __k - __lambda - __series) / sqrt(CURAND_2PI_DOUBLE * __k);
        if (__v * (1.1239 + 1.1328 / (__b - 3.4)) <= __exact * (__a / (__edge * __edge) + __b))
            return (unsigned)__k;
    }
}

/* Adds up probabilities until they reach `__p`. Both sides are scaled, as e^-lambda itself may underflow. */
__WARPCC_RANDOM unsigned __warpcc_poisson_by_inversion(double __p, double __lambda)
{
    double __term = exp(-__lambda / 2), __goal = __p / __term;
    unsigned __k = 0;
    double __sum = __term;
    while (__sum < __goal && __sum + __term > __sum) {
        __term *= __lambda / ++__k;
        __sum += __term;
    }
    return __k;
}

template <class _State> __WARPCC_RANDOM unsigned curand_poisson(_State *__state, double __lambda)
{
    return __lambda < 1000 ? __warpcc_poisson_by_inversion(__warpcc_probability_of(curand(__state)), __lambda)
                           : __warpcc_poisson_of_normal(curand_normal_double(__state), __lambda);
}

#define __WARPCC_PSEUDORANDOM_POISSON(State, ...)                                                                      \
    __WARPCC_RANDOM unsigned curand_poisson(State *__state, double __lambda)                                           \
    {                                                                                                                  \
        if (__lambda > 4000)                                                                                           \
            return __warpcc_poisson_of_normal(curand_normal_double(__state), __lambda);                                \
        return __lambda >= 64 ? __warpcc_poisson_by_rejection(__state, __lambda)                                       \
                              : __warpcc_poisson_by_products(__state, (float)__lambda);                                \
    }

__WARPCC_PAIRING_STATES(__WARPCC_PSEUDORANDOM_POISSON, )

template <class _State> __WARPCC_RANDOM unsigned curand_discrete(_State *__state, curandDiscreteDistribution_t __table)
{
    if (!__table->__size)
        return __warpcc_poisson_of_normal(curand_normal_double(__state), __table->__lambda);
    double __p = __warpcc_probability_of(curand(__state));
    int __index = 0;
    for (int __half = __table->__size / 2; __half; __half /= 2)
        __index = __warpcc_poisson_narrow(__table->__at_most, __p, __index, __half);
    return __table->__first + __index;
}

#define __WARPCC_FOUR_DRAWS(name, Parameter)                                                                           \
    __WARPCC_RANDOM uint4 name##4(curandStatePhilox4_32_10 * __state, Parameter __parameter)                           \
    {                                                                                                                  \
        unsigned __k[4];                                                                                               \
        for (int __i = 0; __i < 4; __i++)                                                                              \
            __k[__i] = name(__state, __parameter);                                                                     \
        return make_uint4(__k[0], __k[1], __k[2], __k[3]);                                                             \
    }

__WARPCC_FOUR_DRAWS(curand_poisson, double)
__WARPCC_FOUR_DRAWS(curand_discrete, curandDiscreteDistribution_t)

#undef __WARPCC_FOUR_DRAWS
#undef __WARPCC_PSEUDORANDOM_POISSON
#undef __WARPCC_NORMALS
#undef __WARPCC_EXPONENTIAL
#undef __WARPCC_PAIRED_NORMALS
#undef __WARPCC_ONE_OF_PAIR
#undef __WARPCC_PAIRING_STATES

#endif
