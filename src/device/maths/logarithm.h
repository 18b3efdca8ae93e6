/* logarithm.h: log(x) = n ln 2 + log(1 + f), with n whole and 1 + f within a factor of sqrt(2) of 1. */
#ifndef WARPCC_DEVICE_LOGARITHM_H
#define WARPCC_DEVICE_LOGARITHM_H

#include "coefficients.h"
#include "pair.h"

typedef struct {
    Real n, f;
} Logarithm;

/* The n of a positive normal number. */
INLINE Int binade_of(Real x) { return (Int)(to_bits(x) - to_bits(ROOT_HALF)) >> FRACTION_BITS; }
INLINE Real lower_by(Real x, Int n) { return from_bits(to_bits(x) - ((Bits)n << FRACTION_BITS)); }

INLINE Logarithm log_split_normal(Real x)
{
    Int n = binade_of(x);
    return (Logarithm){(Real)(int32_t)n, lower_by(x, n) - 1};
}

INLINE Logarithm log_split(Real x)
{
    bool subnormal = x < MIN_NORMAL;
    Logarithm parts = log_split_normal(pick(subnormal, x * power_of_two(DIGITS), x));
    return (Logarithm){pick(subnormal, parts.n - DIGITS, parts.n), parts.f};
}

/* Replaces `result` where `x` is not positive and finite. */
INLINE Real log_with_limits(Real x, Real result)
{
    return pick(x > 0, pick(x == INF, INF, result), pick(x == 0, -INF, NOT_A_NUMBER));
}

/* log(1 + f) - f + addend. In double precision a division is cheaper than the longer polynomial that it saves. */
INLINE Real log1p_tail(Real f, Real addend)
{
#if REAL_BITS == 32
    return fused(f * f, POLYNOMIAL(f, log1p_terms), addend);
#else
    Real s = f / (2 + f), half_square = f * f / 2;
    return fused(s, fused(s * s, POLYNOMIAL(s * s, atanh_terms), half_square), addend) - half_square;
#endif
}

INLINE Real log_join(Logarithm x) { return fused(x.n, LN_2.high, x.f + log1p_tail(x.f, x.n * LN_2.low)); }

/* For a positive finite `x`, with enough extra bits that e^(y log x) is accurate for any y.
 * log(1 + f) = 2 atanh(s), where s = f / (2 + f). */
INLINE Pair log_precisely(Real x)
{
    Logarithm parts = log_split(x);
    Pair s = pair_divide(pair_of(parts.f), exact_ordered_sum(2, parts.f));
    Pair whole = pair_times(LN_2, parts.n);
    Pair head = exact_ordered_sum(whole.high, 2 * s.high);
    Real square = s.high * s.high;
    Real low = fused(fused(square, 2, 2), s.low, head.low + whole.low);
#if REAL_BITS == 32
    return exact_ordered_sum(head.high, fused(square * s.high, POLYNOMIAL(square, atanh_terms), low));
#else
    Pair two_thirds = PAIR(0.6666666666666666, 3.700743415417188e-17);
    Pair series =
        exact_ordered_sum(two_thirds.high, fused(square, POLYNOMIAL(square, log_ratio_terms), two_thirds.low));
    Pair tail = pair_multiply(pair_times(exact_product(s.high, s.high), s.high), series);
    Pair sum = exact_ordered_sum(head.high, tail.high);
    return exact_ordered_sum(sum.high, sum.low + fused(2 * square * square, s.low, low + tail.low));
#endif
}

#endif
