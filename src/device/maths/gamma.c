/* gamma.c: the gamma function and its logarithm. Single precision borrows the double-precision code. */
#include "exponential.h"
#include "logarithm.h"

#if REAL_BITS == 32

double __nv_lgamma(double x);
double __nv_tgamma(double x);

float __nv_lgammaf(float x) { return (float)__nv_lgamma(x); }
float __nv_tgammaf(float x) { return (float)__nv_tgamma(x); }

#else

double __nv_sinpi(double x);

#define HALF_LOG_TWO_PI PAIR(0.9189385332046728, -3.8782941580672414e-17)
#define LOG_PI PAIR(1.1447298858494002, 1.0265951162707826e-17)

INLINE Pair log_of_pair(Pair x) { return pair_add(log_precisely(x.high), pair_of(x.low / x.high)); }

/* Stirling's series, after Gamma(x) = Gamma(x + 1) / x has made the argument large enough for it. */
INLINE Pair log_gamma_positive(Real x)
{
    Pair y = pair_of(x), product = pair_of(1);
    while (y.high < 10) {
        product = pair_multiply(product, y);
        y = pair_add(y, pair_of(1));
    }
    Real inverse = 1 / y.high;
    Pair sum = pair_multiply(pair_subtract(y, pair_of(0.5)), pair_subtract(log_of_pair(y), pair_of(1)));
    if (!is_finite(sum.high))
        return pair_of(INF);
    Pair series = exact_ordered_sum(-0.5, inverse * POLYNOMIAL(inverse * inverse, stirling_terms));
    return pair_subtract(pair_add(pair_add(sum, HALF_LOG_TWO_PI), series), log_of_pair(product));
}

/* log |Gamma(x)| for a finite x that is not a pole. Gamma(x) Gamma(-x) = -pi / (x sin(pi x)). */
INLINE Pair log_gamma(Real x)
{
    Real a = magnitude(x);
    if (a < 0x1p-70)
        return pair_scale(log_of_pair(pair_of(a)), -1);
    Pair positive = log_gamma_positive(a);
    if (x > 0)
        return positive;
    return pair_subtract(pair_subtract(LOG_PI, positive), log_of_pair(exact_product(a, magnitude(__nv_sinpi(x)))));
}

INLINE bool is_pole(Real x) { return x <= 0 && x == down(x); }

RARE double __nv_lgamma(double x)
{
    if (is_pole(x) || !is_finite(x))
        return is_nan(x) ? x : INF;
    if (x < 0.5 || x > 2.5)
        return pair_round(log_gamma(x));
    /* Around the zeros at 1 and 2, where the general way would cancel. */
    Real t = x - (x < 1.5 ? 1 : 2);
    Pair from_two = exact_product(t, POLYNOMIAL(t, lgamma_terms));
    return pair_round(pair_subtract(from_two, log_of_pair(pair_of(x < 1.5 ? x : 1))));
}

RARE double __nv_tgamma(double x)
{
    if (x == 0 || x == INF || is_nan(x))
        return x == 0 ? 1 / x : x;
    if (is_pole(x))
        return NOT_A_NUMBER;
    return with_sign(exp_of_pair(log_gamma(x)), x > 0 ? 1 : __nv_sinpi(x));
}

#endif
