/* bessel.c: Bessel functions of whole order. Single precision borrows the double-precision code.
 * Small arguments take the power series, in twice the precision because it cancels; large ones Hankel's expansion. */
#include "exponential.h"
#include "logarithm.h"

double __warpcc_bessel_j(int order, double x);
double __warpcc_bessel_y(int order, double x);
double __warpcc_bessel_i(int order, double x);

Real NV(j0)(Real x) { return (Real)__warpcc_bessel_j(0, x); }
Real NV(j1)(Real x) { return (Real)__warpcc_bessel_j(1, x); }
Real NV(jn)(int order, Real x) { return (Real)__warpcc_bessel_j(order, x); }
Real NV(y0)(Real x) { return (Real)__warpcc_bessel_y(0, x); }
Real NV(y1)(Real x) { return (Real)__warpcc_bessel_y(1, x); }
Real NV(yn)(int order, Real x) { return (Real)__warpcc_bessel_y(order, x); }
Real NV(cyl_bessel_i0)(Real x) { return (Real)__warpcc_bessel_i(0, x); }
Real NV(cyl_bessel_i1)(Real x) { return (Real)__warpcc_bessel_i(1, x); }

#if REAL_BITS == 64

double __nv_sin(double x);
double __nv_cos(double x);

#define EULER PAIR(0.5772156649015329, -4.942915152430645e-18)

/* From here up, the terms of Hankel's expansion fall below the precision before they grow again. */
#define LARGE 20

INLINE Pair reciprocal(Real x) { return pair_divide(pair_of(1), pair_of(x)); }

typedef struct {
    Pair plain;    /* of t(k) = sign^k (x / 2)^(2k + order) / (k! (k + order)!) */
    Pair harmonic; /* of t(k) (H(k) + H(k + order)), with the harmonic numbers H; for orders 0 and 1 */
} Sums;

INLINE Sums power_series(int order, Real x, Real sign)
{
    Pair term = pair_of(1), weight = pair_of(order);
    for (int k = 0; k < order && term.high != 0; k++)
        term = pair_divide(pair_times(term, x / 2), pair_of(k + 1));
    Pair ratio = exact_product(sign * x / 2, x / 2);
    Sums sums = {pair_of(0), pair_of(0)};
    Real negligible = term.high * 0x1p-110;
    for (int k = 1; magnitude(term.high) > negligible; k++) {
        sums = (Sums){pair_add(sums.plain, term), pair_add(sums.harmonic, pair_multiply(term, weight))};
        term = pair_tidy(pair_divide(pair_multiply(term, ratio), pair_of((Real)k * (k + order))));
        weight = pair_add(weight, pair_add(reciprocal(k), reciprocal(k + order)));
    }
    return sums;
}

/* To the full precision of a Pair, which Y needs near its zeros. */
INLINE Pair log_of_half(Real x)
{
    Logarithm parts = log_split(x);
    Pair power = pair_divide(pair_of(parts.f), exact_ordered_sum(2, parts.f)), square = pair_multiply(power, power);
    Pair sum = pair_times(LN_2, parts.n - 1);
    for (int k = 1; k < 44; k += 2) {
        sum = pair_add(sum, pair_divide(power, pair_of(k / 2.0)));
        power = pair_multiply(power, square);
    }
    return sum;
}

static RARE double small_y(int order, double x)
{
    if (order == 1 && x < 0x1p-100)
        return -TWO_OVER_PI.high / x;
    Sums sums = power_series(order, x, -1);
    Pair sum = pair_multiply(pair_add(log_of_half(x), EULER), sums.plain);
    sum = pair_subtract(sum, pair_scale(sums.harmonic, 0.5));
    return pair_round(pair_multiply(order == 1 ? pair_subtract(sum, reciprocal(x)) : sum, TWO_OVER_PI));
}

typedef struct {
    Real even, odd;
} Hankel;

/* The sums of the even and the odd terms, without the leading 1. With `sign` -1, each alternates. */
INLINE Hankel hankel_series(int order, Real x, Real sign)
{
    Hankel sums = {0, 0};
    Real term = 1;
    for (int k = 1; k < 2 * LARGE && magnitude(term) > 0x1p-60; k += 2) {
        term *= (4 * order * order - (2 * k - 1) * (2 * k - 1)) / (8 * k * x);
        sums.odd += term;
        term *= sign * (4 * order * order - (2 * k + 1) * (2 * k + 1)) / (8 * (k + 1) * x);
        sums.even += term;
    }
    return sums;
}

/* J, or Y, which is J with its phase a quarter turn behind. For orders 0 and 1. */
static RARE double large_wave(int order, double x, bool second_kind)
{
    Real sin = __nv_sin(x), cos = __nv_cos(x);
    Real across = cos + sin, up = sin - cos; /* of x - pi / 4, times sqrt(2) */
    for (int quarter = 0; quarter < order + second_kind; quarter++) {
        Real before = across;
        across = up;
        up = -before;
    }
    Hankel sums = hankel_series(order, x, -1);
    return (across + (sums.even * across - sums.odd * up)) / (root(PI.high) * root(x));
}

/* Steps up from orders 0 and 1. That is stable for Y, and for J while the order is below x. */
INLINE Real climb(int order, Real x, Real lower, Real upper)
{
    for (int k = 1; k < order && is_finite(upper); k++) {
        Real next = fused(2.0 * k / x, upper, -lower);
        lower = upper;
        upper = next;
    }
    return order == 0 ? lower : upper;
}

/* Above x, J(k) / J(k - 1) is stable downwards from any start far enough up. */
INLINE Real large_j(int order, Real x)
{
    int turning = order < x ? order : (int)x;
    Real value = climb(turning, x, large_wave(0, x, false), large_wave(1, x, false));
    if (order == turning)
        return value;
    Real ratio = 0;
    for (int64_t k = order + 20 + (int64_t)(10 * root(x)); k > turning; k--) {
        ratio = 1 / (2.0 * k / x - ratio);
        value *= k <= order ? ratio : 1;
    }
    return value;
}

INLINE Real with_parity(Real size, int order, Real x) { return order & 1 ? flip_sign(size, to_bits(x)) : size; }

RARE double __warpcc_bessel_j(int order, double x)
{
    Real a = magnitude(x);
    if (order < 0 || is_nan(x))
        return NOT_A_NUMBER;
    if (a == INF)
        return with_parity(0, order, x);
    return with_parity(a < LARGE ? pair_round(power_series(order, a, -1).plain) : large_j(order, a), order, x);
}

INLINE Real low_order_y(int order, Real x) { return x < LARGE ? small_y(order, x) : large_wave(order, x, true); }

RARE double __warpcc_bessel_y(int order, double x)
{
    if (order < 0 || !(x >= 0))
        return NOT_A_NUMBER;
    if (!is_ordinary(x))
        return x == 0 ? -INF : 0;
    return order < 2 ? low_order_y(order, x) : climb(order, x, low_order_y(0, x), low_order_y(1, x));
}

RARE double __warpcc_bessel_i(int order, double x)
{
    Real a = magnitude(x);
    if (!is_finite(x))
        return with_parity(a, order, x);
    if (a < LARGE)
        return with_parity(pair_round(power_series(order, a, 1).plain), order, x);
    a = at_most(a, EXP_LIMIT);
    Hankel sums = hankel_series(order, a, 1);
    return with_parity(times_exp((1 + (sums.even - sums.odd)) / root(2 * PI.high * a), pair_of(a)), order, x);
}

#endif
