/* error_function.c: erf, its complements and inverses, and the normal distribution. */
#include "exponential.h"
#include "logarithm.h"

#define ROOT_TWO R(1.4142135623730951)
#define HALF_ROOT_PI R(0.886226925452758)

Real NV(erf)(Real x)
{
    Real a = magnitude(x);
    Real near = fused(a, POLYNOMIAL(a * a, erf_terms), a);
    Real far = 1 - exp_moderate(POLYNOMIAL(at_most(a, BY_PRECISION(4, 6)) - 1, log_erfc_terms));
    return with_sign(pick(a >= 1, far, near), x);
}

/* erfcx(a) = e^(a^2) erfc(a) for a >= 0, after Shepherd and Laframboise. */
INLINE Real scaled_complement(Real a)
{
    Real bounded = at_most(a, power_of_two(2 * DIGITS));
    Real u = bounded / (bounded + BY_PRECISION(2, 4));
    return fused(u / 2, POLYNOMIAL(fused(u, 2, -1), erfcx_terms), R(0.5)) / (a + R(0.5));
}

Real NV(erfcx)(Real x)
{
    Real positive = scaled_complement(magnitude(x));
    if (x < 0)
        return fused(exp_of_pair(exact_product(x, x)), 2, -positive);
    return positive;
}

Real NV(erfc)(Real x)
{
    Real tail = times_exp(scaled_complement(magnitude(x)), exact_product(-x, x));
    return pick(x < 0, 2 - tail, tail);
}

Real NV(normcdf)(Real x)
{
    Real tail = times_exp(scaled_complement(magnitude(x) * ROOT_HALF) / 2, exact_product(-x / 2, x));
    return pick(x > 0, 1 - tail, tail);
}

/* erfcinv(c) for c below 0.01, by Newton's method on log(erfc(x)), starting from erfc's asymptote. */
INLINE Real invert_tail(Real c)
{
    Real depth = -log_join(log_split(c));
    Real x = root(depth - log_join(log_split_normal(PI.high * depth)) / 2);
#pragma clang loop unroll(disable)
    for (int step = 0; step < BY_PRECISION(2, 3); step++) {
        Real scaled = scaled_complement(x);
        x = fused(fused(-x, x, depth) + log_join(log_split_normal(scaled)), HALF_ROOT_PI * scaled, x);
    }
    return pick(c > 0, x, pick(c == 0, INF, NOT_A_NUMBER));
}

/* erfinv(y), given also c = 1 - |y|, which is the more precise where it is small. The variable w is Giles's. */
INLINE Real invert(Real y, Real c)
{
    Real w = -log_join(log_split_normal(fused(-c, c, 2 * c)));
    Real x = fused(y, POLYNOMIAL(w - 1, erfinv_terms), y);
    if (UNLIKELY(c < R(0.01)))
        x = invert_tail(c);
    return with_sign(x, y);
}

Real NV(erfinv)(Real y) { return invert(y, 1 - magnitude(y)); }
Real NV(erfcinv)(Real c) { return invert(1 - c, at_most(c, 2 - c)); }
Real NV(normcdfinv)(Real p) { return fused(NV(erfcinv)(2 * p), -ROOT_TWO, 0); }
