/* real.h: the vocabulary of the maths library. Each file beside this one is compiled twice, with REAL_BITS 32 and 64.
 *
 * The code runs in vector lanes, so it chooses with `pick` and not with branches. What is rare and long goes under an
 * `if`, which the vector engine skips when no lane takes it, into a RARE function, which it calls lane by lane. */
#ifndef WARPCC_DEVICE_REAL_H
#define WARPCC_DEVICE_REAL_H

#include <stdbool.h>
#include <stdint.h>

#if REAL_BITS == 32
typedef float Real;
typedef uint32_t Bits;
typedef int32_t Int;
#define BY_PRECISION(for_float, for_double) for_float
#else
typedef double Real;
typedef uint64_t Bits;
typedef int64_t Int;
#define BY_PRECISION(for_float, for_double) for_double
#endif

/* The library's name for a C function: NV(sin) is __nv_sinf or __nv_sin. */
#define NV(name) BY_PRECISION(__nv_##name##f, __nv_##name)
#define R(constant) ((Real)(constant))

#define INLINE static inline __attribute__((always_inline))
#define RARE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(condition, false)

enum {
    FRACTION_BITS = BY_PRECISION(23, 52),
    DIGITS = FRACTION_BITS + 1,
    BIAS = BY_PRECISION(127, 1023),
};

#define SIGN_BIT ((Bits)1 << (REAL_BITS - 1))
#define FRACTION_MASK (((Bits)1 << FRACTION_BITS) - 1)
#define MIN_NORMAL BY_PRECISION(0x1p-126F, 0x1p-1022)
#define INF R(__builtin_inf())
/* The NaN that a GPU makes. */
#define NOT_A_NUMBER from_bits(BY_PRECISION(0x7fffffff, 0xfff8000000000000))

typedef union {
    Real real;
    Bits bits;
} RealBits;

INLINE Bits to_bits(Real x) { return (RealBits){.real = x}.bits; }
INLINE Real from_bits(Bits bits) { return (RealBits){.bits = bits}.real; }

INLINE Real pick(bool condition, Real if_true, Real if_false) { return condition ? if_true : if_false; }
INLINE Real fused(Real a, Real b, Real c) { return __builtin_elementwise_fma(a, b, c); }
INLINE Real root(Real x) { return __builtin_elementwise_sqrt(x); }
INLINE Real magnitude(Real x) { return __builtin_elementwise_abs(x); }
INLINE Real with_sign(Real x, Real sign) { return __builtin_elementwise_copysign(x, sign); }
INLINE Real nearest(Real x) { return __builtin_elementwise_rint(x); }
INLINE Real down(Real x) { return __builtin_elementwise_floor(x); }
INLINE Real toward_zero(Real x) { return __builtin_elementwise_trunc(x); }
/* Negates `x` if the top bit of `flip` is set. */
INLINE Real flip_sign(Real x, Bits flip) { return from_bits(to_bits(x) ^ (flip & SIGN_BIT)); }

/* One instruction each. A NaN `x` stays a NaN. */
INLINE Real at_most(Real x, Real limit) { return pick(limit < x, limit, x); }
INLINE Real at_least(Real x, Real limit) { return pick(limit > x, limit, x); }
INLINE Real clamp(Real x, Real low, Real high) { return at_most(at_least(x, low), high); }
INLINE Int clamp_int(Int x, Int low, Int high)
{
    return __builtin_elementwise_min(__builtin_elementwise_max(x, low), high);
}

INLINE bool is_nan(Real x) { return __builtin_isnan(x); }
INLINE bool is_finite(Real x) { return magnitude(x) < INF; }
INLINE bool is_negative(Real x) { return (Int)to_bits(x) < 0; }
/* Finite and not zero. */
INLINE bool is_ordinary(Real x) { return is_finite(x) & (x != 0); }

/* `n` must be the exponent of a normal number. */
INLINE Real power_of_two(Int n) { return from_bits((Bits)(n + BIAS) << FRACTION_BITS); }

/* fraction * 2^exponent */
typedef struct {
    Real fraction;
    Int exponent;
} Parts;

/* Takes an ordinary number apart, with the magnitude of its fraction in [1, 2). */
INLINE Parts take_apart(Real x)
{
    bool subnormal = magnitude(x) < MIN_NORMAL;
    Bits bits = to_bits(pick(subnormal, x * power_of_two(DIGITS), x));
    return (Parts){from_bits((bits & (SIGN_BIT | FRACTION_MASK)) | to_bits(1)),
                   (Int)((bits & ~SIGN_BIT) >> FRACTION_BITS) - (subnormal ? BIAS + DIGITS : BIAS)};
}

/* x * 2^n for any `n`, rounded once. The first two steps stop short of the subnormals unless the result is zero. */
INLINE Real scale(Real x, Int n)
{
    Int last = clamp_int(n, 1 - BIAS, BIAS);
    Int middle = clamp_int(n - last, 1 - BIAS, BIAS);
    Int first = clamp_int(n - last - middle, 1 - BIAS, BIAS);
    return x * power_of_two(first) * power_of_two(middle) * power_of_two(last);
}

/* Adding this rounds a small number to a whole one, which then stands in the low bits of the sum. */
#define ROUNDER (R(1.5) * power_of_two(FRACTION_BITS))

/* Horner's rule, on coefficients from the constant term up. */
INLINE Real polynomial(Real x, const Real *coefficients, int count)
{
    Real sum = coefficients[count - 1];
#pragma clang loop unroll(full)
    for (int i = count - 2; i >= 0; i--)
        sum = fused(sum, x, coefficients[i]);
    return sum;
}

#define POLYNOMIAL(x, coefficients) polynomial(x, coefficients, sizeof(coefficients) / sizeof(Real))
/* x + x^3 P(x^2) */
#define ODD_POLYNOMIAL(x, coefficients) fused((x) * (x) * (x), POLYNOMIAL((x) * (x), coefficients), x)

#endif
