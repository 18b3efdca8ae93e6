/* exponential.h: e^x = 2^n e^r, with n whole and |r| at most half of ln 2. */
#ifndef WARPCC_DEVICE_EXPONENTIAL_H
#define WARPCC_DEVICE_EXPONENTIAL_H

#include "coefficients.h"
#include "pair.h"

/* A power of two so far from 1 that any result it scales is zero or infinite. */
#define EXPONENT_LIMIT R(BIAS + DIGITS + 8)
#define EXP_LIMIT (EXPONENT_LIMIT * LN_2.high)

/* A whole number n is kept as n + EXPONENT_ROUNDER, whose low bits are the sum of two exponent fields. */
#define EXPONENT_ROUNDER (ROUNDER + 2 * BIAS)

/* x * 2^n, in two steps so that it overflows and underflows as it should. */
INLINE Real raise(Real x, Real kept_exponent)
{
    Bits both = to_bits(kept_exponent), first = both >> 1;
    return x * from_bits(first << FRACTION_BITS) * from_bits((both - first) << FRACTION_BITS);
}

INLINE Real kept_exponent_of(Real x) { return fused(x, LOG2_E.high, EXPONENT_ROUNDER); }

/* For |x| <= EXP_LIMIT: e^r, with the n for `raise`. */
INLINE Real exp_fraction(Real x, Real kept_exponent)
{
    Real n = kept_exponent - EXPONENT_ROUNDER;
    Real r = fused(n, -LN_2.low, fused(n, -LN_2.high, x));
    return fused(fused(POLYNOMIAL(r, exp_terms), r, 1), r, 1);
}

/* For results that are known to be normal numbers. */
INLINE Real exp_moderate(Real x)
{
    Real kept = kept_exponent_of(x);
    return from_bits(to_bits(exp_fraction(x, kept)) + ((to_bits(kept) - 2 * BIAS) << FRACTION_BITS));
}

typedef struct {
    Pair fraction;
    Real kept_exponent;
} Exponential;

/* e^x with a few bits more than the working precision. */
INLINE Exponential exp_precisely(Pair x)
{
    Real high = clamp(x.high, -EXP_LIMIT, EXP_LIMIT);
    Real kept = kept_exponent_of(high);
    Real n = kept - EXPONENT_ROUNDER;
    Pair r = exact_ordered_sum(fused(n, -LN_2.high, high), fused(n, -LN_2.low, pick(high == x.high, x.low, 0)));
    Pair head = exact_ordered_sum(1, r.high);
    Real tail = fused(r.high * r.high, POLYNOMIAL(r.high, exp_terms), fused(r.low, head.high, head.low));
    return (Exponential){{head.high, tail}, kept};
}

INLINE Real exp_of_pair(Pair x)
{
    Exponential power = exp_precisely(x);
    return raise(pair_round(power.fraction), power.kept_exponent);
}

/* factor * e^x, where e^x alone might overflow or underflow. */
INLINE Real times_exp(Real factor, Pair x)
{
    Exponential power = exp_precisely(x);
    return raise(fused(factor, power.fraction.high, factor * power.fraction.low), power.kept_exponent);
}

/* 2^x, given a polynomial for (2^r - 1) / r. */
#define EXP2(x, terms) exp2_with(x, terms, sizeof(terms) / sizeof(Real))

INLINE Real exp2_with(Real x, const Real *terms, int count)
{
    Real bounded = clamp(x, -EXPONENT_LIMIT, EXPONENT_LIMIT);
    Real kept = bounded + EXPONENT_ROUNDER;
    Real r = bounded - (kept - EXPONENT_ROUNDER);
    return raise(fused(polynomial(r, terms, count), r, 1), kept);
}

#endif
