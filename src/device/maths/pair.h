/* pair.h: numbers in twice the working precision. */
#ifndef WARPCC_DEVICE_PAIR_H
#define WARPCC_DEVICE_PAIR_H

#include "real.h"

/* The unevaluated sum of `high` and a much smaller `low`. */
typedef struct {
    Real high, low;
} Pair;

/* A constant, from its nearest double and what that leaves. */
#define PAIR(high, low) ((Pair){R(high), R((high) - (double)R(high) + (low))})

#define PI PAIR(3.141592653589793, 1.2246467991473532e-16)
#define HALF_PI pair_scale(PI, R(0.5))
#define TWO_OVER_PI PAIR(0.6366197723675814, -3.935735335036497e-17)
#define LN_2 PAIR(0.6931471805599453, 2.3190468138462996e-17)
#define LN_10 PAIR(2.302585092994046, -2.1707562233822494e-16)
#define LOG2_E PAIR(1.4426950408889634, 2.0355273740931033e-17)
#define LOG10_E PAIR(0.4342944819032518, 1.098319650216765e-17)
#define LOG10_2 PAIR(0.3010299956639812, -2.8037281277851704e-18)
#define ROOT_HALF R(0.7071067811865476)

INLINE Pair pair_of(Real x) { return (Pair){x, 0}; }
INLINE Real pair_round(Pair x) { return x.high + x.low; }

INLINE Pair exact_product(Real a, Real b) { return (Pair){a * b, fused(a, b, -(a * b))}; }

/* `large` must be zero or have an exponent no smaller than that of `small`. */
INLINE Pair exact_ordered_sum(Real large, Real small) { return (Pair){large + small, small - (large + small - large)}; }

INLINE Pair exact_sum(Real a, Real b)
{
    Real sum = a + b;
    Real from_b = sum - a;
    return (Pair){sum, (a - (sum - from_b)) + (b - from_b)};
}

/* Makes `high` the rounded value. */
INLINE Pair pair_tidy(Pair x) { return exact_ordered_sum(x.high, x.low); }

/* `factor` is a power of two, or its negative. */
INLINE Pair pair_scale(Pair x, Real factor) { return (Pair){x.high * factor, x.low * factor}; }

INLINE Pair pair_add(Pair a, Pair b)
{
    Pair sum = exact_sum(a.high, b.high);
    return exact_ordered_sum(sum.high, sum.low + (a.low + b.low));
}

INLINE Pair pair_subtract(Pair a, Pair b) { return pair_add(a, pair_scale(b, -1)); }

INLINE Pair pair_times(Pair a, Real b)
{
    Pair product = exact_product(a.high, b);
    return (Pair){product.high, fused(a.low, b, product.low)};
}

INLINE Pair pair_multiply(Pair a, Pair b)
{
    Pair product = pair_times(a, b.high);
    return (Pair){product.high, fused(a.high, b.low, product.low)};
}

INLINE Pair pair_divide(Pair a, Pair b)
{
    Real reciprocal = 1 / b.high;
    Real quotient = a.high * reciprocal;
    Real remainder = fused(-quotient, b.low, fused(-quotient, b.high, a.high) + a.low);
    return (Pair){quotient, remainder * reciprocal};
}

#endif
