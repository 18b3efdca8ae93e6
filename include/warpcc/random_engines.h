/* random_engines.h: cuRAND's generators of integers. It is C, which kernels and libcurand both compile.
 * It passes no structs by value, since what the host's ABI makes of those stops the library's loops from vectorising.
 *
 * XORWOW and MRG32k3a are linear, so n steps are a polynomial in one step: x^n modulo the recurrence's own polynomial.
 * curand_precalc.h, which the build computes, has one for each digit of n in each place. Applying one takes the same
 * instructions whatever the digit, so lanes that skip different distances stay together. */
#ifndef WARPCC_RANDOM_ENGINES_H
#define WARPCC_RANDOM_ENGINES_H

#include "../host_defines.h"

#define __WARPCC_RANDOM static __host__ __device__ __forceinline__
#ifdef __clang__
#define __WARPCC_EACH(index, count) _Pragma("unroll") for (int index = 0; index < (count); index++)
#else
#define __WARPCC_EACH(index, count) for (int index = 0; index < (count); index++)
#endif

#include <curand_precalc.h>

/* XORWOW: Marsaglia, "Xorshift RNGs", 2003. Five words of xorshift, added to a counter. */

#define __WARPCC_XORWOW_STRIDE 362437U

__WARPCC_RANDOM void __warpcc_xorshift(unsigned __v[5])
{
    unsigned __oldest = __v[0] ^ __v[0] >> 2;
    __v[0] = __v[1];
    __v[1] = __v[2];
    __v[2] = __v[3];
    __v[3] = __v[4];
    __v[4] ^= __v[4] << 4 ^ __oldest ^ __oldest << 1;
}

__WARPCC_RANDOM unsigned __warpcc_xorwow_next(unsigned __v[5], unsigned *__counter)
{
    __warpcc_xorshift(__v);
    *__counter += __WARPCC_XORWOW_STRIDE;
    return __v[4] + *__counter;
}

/* Marsaglia's starting values, disturbed by the seed as cuRAND does. */
__WARPCC_RANDOM void __warpcc_xorwow_seed(unsigned __v[5], unsigned *__counter, unsigned long long __seed)
{
    unsigned __low = ((unsigned)__seed ^ 0xaad26b49U) * 1099087573U;
    unsigned __high = ((unsigned)(__seed >> 32) ^ 0xf7dcefddU) * 2591861531U;
    __v[0] = __low + 123456789U;
    __v[1] = __low ^ 362436069U;
    __v[2] = __high + 521288629U;
    __v[3] = __high ^ 88675123U;
    __v[4] = __low + 5783321U;
    *__counter = __low + __high + 6615241U;
}

__WARPCC_RANDOM void __warpcc_xorshift_apply(unsigned __v[5], const unsigned __polynomial[5])
{
    unsigned __sum[5] = {0, 0, 0, 0, 0};
#pragma GCC unroll 1
    for (int __word = 0; __word < 5; __word++) {
        unsigned __terms = __polynomial[__word];
#pragma GCC unroll 4
        for (int __bit = 0; __bit < 32; __bit++, __terms >>= 1) {
            __WARPCC_EACH (__i, 5)
                __sum[__i] ^= __v[__i] & -(__terms & 1);
            __warpcc_xorshift(__v);
        }
    }
    __WARPCC_EACH (__i, 5)
        __v[__i] = __sum[__i];
}

__WARPCC_RANDOM void __warpcc_xorshift_skip(unsigned __v[5], unsigned long long __n, const unsigned *__jumps)
{
    for (; __n; __n >>= 8, __jumps += 256 * 5)
        if (__n & 255)
            __warpcc_xorshift_apply(__v, __jumps + (int)(__n & 255) * 5);
}

__WARPCC_RANDOM void __warpcc_xorwow_skip(unsigned __v[5], unsigned *__counter, unsigned long long __n)
{
    __warpcc_xorshift_skip(__v, __n, __warpcc_xorwow_jumps_0());
    *__counter += (unsigned)__n * __WARPCC_XORWOW_STRIDE;
}

/* A subsequence is 2^67 steps, which bring the counter back to where it was. */
__WARPCC_RANDOM void __warpcc_xorwow_skip_subsequences(unsigned __v[5], unsigned long long __n)
{
    __warpcc_xorshift_skip(__v, __n, __warpcc_xorwow_jumps_67());
}

/* MRG32k3a: L'Ecuyer, "Good parameters and implementations for combined multiple recursive random number generators",
 * 1999. Two recurrences of three terms, each modulo a prime just below 2^32. `__half` says which. */

__WARPCC_RANDOM unsigned __warpcc_mrg_modulus(int __half) { return __half ? 4294944443U : 4294967087U; }

/* A number below 2^47 with the same remainder. */
__WARPCC_RANDOM unsigned long long __warpcc_mrg_fold(unsigned long long __x, int __half)
{
    return (__x >> 32) * -__warpcc_mrg_modulus(__half) + (unsigned)__x;
}

__WARPCC_RANDOM unsigned __warpcc_mrg_reduce(unsigned long long __x, int __half)
{
    unsigned long long __small = __warpcc_mrg_fold(__warpcc_mrg_fold(__x, __half), __half);
    unsigned long long __smaller = __small - __warpcc_mrg_modulus(__half);
    return (unsigned)(__smaller < __small ? __smaller : __small);
}

/* The term after the three at `__s`. */
__WARPCC_RANDOM unsigned __warpcc_mrg_term(const unsigned __s[3], int __half)
{
    unsigned __negated = __warpcc_mrg_modulus(__half) - __s[0];
    return __warpcc_mrg_reduce(
        __half ? 527612ULL * __s[2] + 1370589ULL * __negated : 1403580ULL * __s[1] + 810728ULL * __negated, __half);
}

__WARPCC_RANDOM unsigned __warpcc_mrg_step(unsigned __s[3], int __half)
{
    unsigned __term = __warpcc_mrg_term(__s, __half);
    __s[0] = __s[1];
    __s[1] = __s[2];
    return __s[2] = __term;
}

/* From 1 to the first modulus. */
__WARPCC_RANDOM unsigned __warpcc_mrg_next(unsigned __s1[3], unsigned __s2[3])
{
    unsigned __first = __warpcc_mrg_step(__s1, 0), __second = __warpcc_mrg_step(__s2, 1);
    return __first - __second + (__first > __second ? 0 : __warpcc_mrg_modulus(0));
}

/* Stretches that range over 32 bits. */
__WARPCC_RANDOM unsigned __warpcc_mrg_bits(unsigned __x)
{
    double __stretched = __x * 1.000000048662;
    return (unsigned)(__stretched < 4294967295. ? __stretched : 4294967295.);
}

__WARPCC_RANDOM void __warpcc_mrg_seed(unsigned __s1[3], unsigned __s2[3], unsigned long long __seed)
{
    unsigned __low = __seed ? (unsigned)__seed ^ 0x55555555U : 1;
    unsigned __high = __seed ? (unsigned)(__seed >> 32) ^ 0xaaaaaaaaU : 1;
    __WARPCC_EACH (__i, 3) {
        __s1[__i] = __warpcc_mrg_reduce(12345ULL * (__i == 1 ? __high : __low), 0);
        __s2[__i] = __warpcc_mrg_reduce(12345ULL * (__i == 1 ? __low : __high), 1);
    }
}

__WARPCC_RANDOM void __warpcc_mrg_apply(unsigned __s[3], const unsigned __polynomial[3], int __half)
{
    unsigned __terms[5] = {__s[0], __s[1], __s[2], 0, 0};
    __WARPCC_EACH (__i, 2)
        __terms[__i + 3] = __warpcc_mrg_term(__terms + __i, __half);
    __WARPCC_EACH (__i, 3) {
        unsigned long long __sum = 0;
        __WARPCC_EACH (__power, 3)
            __sum += __warpcc_mrg_fold((unsigned long long)__polynomial[__power] * __terms[__i + __power], __half);
        __s[__i] = __warpcc_mrg_reduce(__sum, __half);
    }
}

/* `__jumps` sets the unit: a step, a subsequence of 2^76 or a sequence of 2^127. */
__WARPCC_RANDOM void __warpcc_mrg_skip(unsigned __s1[3], unsigned __s2[3], unsigned long long __n,
                                       const unsigned *__jumps)
{
    for (; __n; __n >>= 4, __jumps += 16 * 6) {
        const unsigned *__polynomials = __jumps + (int)(__n & 15) * 6;
        __warpcc_mrg_apply(__s1, __polynomials, 0);
        __warpcc_mrg_apply(__s2, __polynomials + 3, 1);
    }
}

/* Philox 4x32-10: Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3", 2011. */

/* Turns a counter into four random words. */
__WARPCC_RANDOM void __warpcc_philox(unsigned __words[4], unsigned long long __key)
{
    __WARPCC_EACH (__round, 10) {
        unsigned long long __left = 0xd2511f53ULL * __words[0], __right = 0xcd9e8d57ULL * __words[2];
        __words[0] = (unsigned)(__right >> 32) ^ __words[1] ^ ((unsigned)__key + __round * 0x9e3779b9U);
        __words[1] = (unsigned)__right;
        __words[2] = (unsigned)(__left >> 32) ^ __words[3] ^ ((unsigned)(__key >> 32) + __round * 0xbb67ae85U);
        __words[3] = (unsigned)__left;
    }
}

/* How the Mersenne twisters fill their states from a seed. */
__WARPCC_RANDOM unsigned __warpcc_twister_seed_word(unsigned __before, unsigned __index)
{
    return (__before ^ __before >> 30) * 1812433253U + __index;
}

/* Sobol's sequence in Antonov and Saleev's order: a point is the exclusive or of the directions that the Gray code of
 * its index selects, so it differs from the one before by one direction. */

#define __WARPCC_SOBOL(bits, Word)                                                                                     \
    __WARPCC_RANDOM Word __warpcc_sobol##bits##_point(const Word *__directions, Word __index)                          \
    {                                                                                                                  \
        Word __point = 0;                                                                                              \
        for (Word __gray = __index ^ __index >> 1; __gray; __gray >>= 1, __directions++)                               \
            __point ^= *__directions & -(__gray & 1);                                                                  \
        return __point;                                                                                                \
    }                                                                                                                  \
    __WARPCC_RANDOM Word __warpcc_sobol##bits##_change(const Word *__directions, Word __index)                         \
    {                                                                                                                  \
        return __directions[__builtin_ctzll((Word)(~__index | (Word)1 << (bits - 1)))];                                \
    }

__WARPCC_SOBOL(32, unsigned)
__WARPCC_SOBOL(64, unsigned long long)

#undef __WARPCC_SOBOL

#endif
