/* logarithm.c: logarithms and the inverse hyperbolic functions. */
#include "logarithm.h"

Real NV(log)(Real x) { return log_with_limits(x, log_join(log_split(x))); }

INLINE Real log_in_base(Logarithm x, Pair of_e, Real addend)
{
    return fused(x.f, of_e.high, fused(log1p_tail(x.f, 0), of_e.high, fused(x.f, of_e.low, addend)));
}

Real NV(log2)(Real x)
{
    Logarithm parts = log_split(x);
    return log_with_limits(x, parts.n + log_in_base(parts, LOG2_E, 0));
}

Real NV(log10)(Real x)
{
    Logarithm parts = log_split(x);
    return log_with_limits(x, fused(parts.n, LOG10_2.high, log_in_base(parts, LOG10_E, parts.n * LOG10_2.low)));
}

/* 1 + x only chooses n; f comes from x itself, so none of its bits are lost. */
Real NV(log1p)(Real x)
{
    Int n = binade_of(1 + x);
    Real f = lower_by(x, n) + (power_of_two(clamp_int(-n, -2 * DIGITS, 2 * DIGITS)) - 1);
    return pick(x == 0, x, log_with_limits(1 + x, log_join((Logarithm){(Real)(int32_t)n, f})));
}

/* log(1 + excess), or log(2x) where x is so large that the excess is that, or has overflowed. */
INLINE Real log_of_root_sum(Real x, Real excess)
{
    bool large = x > power_of_two(DIGITS);
    return NV(log1p)(pick(large, x, excess)) + pick(large, LN_2.high, 0);
}

Real NV(asinh)(Real x)
{
    Real a = magnitude(x);
    return with_sign(log_of_root_sum(a, fused(a, a / (1 + root(fused(a, a, 1))), a)), x);
}

Real NV(acosh)(Real x)
{
    Real t = x - 1;
    return pick(x >= 1, log_of_root_sum(x, t + root(fused(t, t, 2 * t))), NOT_A_NUMBER);
}

/* (1 + a) / (1 - a) = 1 + 2a + 2a^2 / (1 - a) */
Real NV(atanh)(Real x)
{
    Real a = magnitude(x);
    Real result = with_sign(NV(log1p)(2 * fused(a, a / (1 - a), a)) / 2, x);
    return pick(a <= 1, result, NOT_A_NUMBER);
}
