/* exponential.c: exponentials and the hyperbolic functions. */
#include "exponential.h"

Real NV(exp)(Real x)
{
    Real bounded = clamp(x, -EXP_LIMIT, EXP_LIMIT);
    Real kept = kept_exponent_of(bounded);
    return raise(exp_fraction(bounded, kept), kept);
}

Real NV(exp2)(Real x) { return EXP2(x, exp2_terms); }
Real NV(exp10)(Real x) { return exp_of_pair(pair_times(LN_10, x)); }

/* e^x / 2, which stays finite a little longer than e^x. */
INLINE Pair half_exp(Real x)
{
    Exponential power = exp_precisely(pair_of(x));
    Pair fraction = pair_tidy(power.fraction);
    return (Pair){raise(fraction.high, power.kept_exponent - 1), raise(fraction.low, power.kept_exponent - 1)};
}

Real NV(expm1)(Real x)
{
    Pair half = half_exp(x);
    Pair less_one = exact_sum(half.high, R(-0.5));
    Real result = 2 * pick(half.high == INF, INF, less_one.high + (less_one.low + half.low));
    return pick(magnitude(x) < power_of_two(-DIGITS), x, result);
}

/* (e^x + sign e^-x) / 2, for x >= 0. */
INLINE Real hyperbolic(Real x, Real sign)
{
    Pair half = half_exp(x);
    return pick(half.high == INF, INF, half.high + (sign / 4 / half.high + half.low));
}

Real NV(cosh)(Real x) { return hyperbolic(magnitude(x), 1); }

Real NV(sinh)(Real x)
{
    Real a = magnitude(x);
    return with_sign(pick(a < 1, ODD_POLYNOMIAL(a, sinh_terms), hyperbolic(a, -1)), x);
}

Real NV(tanh)(Real x)
{
    Real a = magnitude(x);
    Real far = 1 - 2 / (exp_moderate(2 * at_most(a, DIGITS)) + 1);
    return with_sign(pick(a >= R(0.75), far, ODD_POLYNOMIAL(a, tanh_terms)), x);
}
