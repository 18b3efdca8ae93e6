/* Every maths function stays within CUDA's documented bound, and has the right special values. */
#define _GNU_SOURCE
#include "references.h"
#include "samples.h"

typedef Real Unary(Real), Binary(Real, Real);

Unary NV(acos), NV(acosh), NV(asin), NV(asinh), NV(atan), NV(atanh), NV(cbrt), NV(cos), NV(cosh), NV(cospi),
    NV(cyl_bessel_i0), NV(cyl_bessel_i1), NV(erf), NV(erfc), NV(erfcinv), NV(erfcx), NV(erfinv), NV(exp), NV(exp10),
    NV(exp2), NV(expm1), NV(j0), NV(j1), NV(lgamma), NV(log), NV(log10), NV(log1p), NV(log2), NV(logb), NV(normcdf),
    NV(normcdfinv), NV(rcbrt), NV(round), NV(rsqrt), NV(sin), NV(sinh), NV(sinpi), NV(tan), NV(tanh), NV(tgamma),
    NV(y0), NV(y1);
Binary NV(atan2), NV(fdim), NV(fmod), NV(hypot), NV(nextafter), NV(pow), NV(remainder), NV(rhypot);
Real NV(jn)(int, Real), NV(yn)(int, Real), NV(ldexp)(Real, int);

typedef struct {
    const char *name;
    Unary *unary;
    Wide (*unary_reference)(Wide);
    Binary *binary;
    Wide (*binary_reference)(Wide, Wide);
    double ranges[4];        /* of the ordinary values of each argument */
    double bound;            /* how many steps a result may be from the correctly rounded one */
    double (*slack)(Real x); /* an absolute error that is allowed instead */
} Function;

static Wide fdim_wide(Wide x, Wide y) { return BY_PRECISION(fdimf, fdim)(x, y); }
static Wide nextafter_wide(Wide x, Wide y) { return BY_PRECISION(nextafterf, nextafter)(x, y); }

static int order_of(Wide y) { return fabsl(y) < 200 ? abs((int)y) : 2; }
static Real jn_of(Real x, Real y) { return NV(jn)(order_of(y), x); }
static Real yn_of(Real x, Real y) { return NV(yn)(order_of(y), x); }
static Wide jn_wide(Wide x, Wide y) { return jnl(order_of(y), x); }
static Wide yn_wide(Wide x, Wide y) { return ynl(order_of(y), x); }

static int exponent_of(Wide y) { return fabsl(y) < 1e9 ? (int)y : INT32_MIN; }
static Real ldexp_of(Real x, Real y) { return NV(ldexp)(x, exponent_of(y)); }
static Wide ldexp_wide(Wide x, Wide y) { return ldexpl(x, exponent_of(y)); }

static double slack_order(Real x) { return fabsl(x) > 1 ? BY_PRECISION(2.2e-6, 5e-12) : 0; }
/* Near their zeros the references themselves are only good to an absolute 1e-19. */
static double slack_bessel(Real x) { return fabsl(x) >= 8 ? slack_order(x) : fabsl(x) > 0.5 ? 1e-18 : 0; }
static double slack_lgamma(Real x) { return x > -23.0001 && x < -2.2637 ? 1e-15 : 0; }

#if REAL_BITS == 32
Unary NV(fast_exp), NV(fast_exp10), NV(fast_log), NV(fast_log2), NV(fast_log10), NV(fast_sin), NV(fast_cos);
Unary __nv_frsqrt_rn;

static double steps_at(Wide value, Wide steps)
{
    return (floorl(steps) + 0.5) * ldexpl(1, ilogbl(fminl(fmaxl(value, MIN_NORMAL), 0x1p127)) - 23);
}
static double slack_exp(Real x) { return steps_at(expl(x), 2 + 1.173 * fabsl(x)); }
static double slack_exp10(Real x) { return steps_at(exp10l(x), 2 + 2.97 * fabsl(x)); }
static double slack_log2(Real x) { return x >= 0.5 && x <= 2 ? 0x1p-22 : 0; }
static double slack_log10(Real x) { return slack_log2(x) / 4; }
static double slack_wave(Real x) { return fabsl(x) <= M_PI ? exp2(-21.41) : 2; }
#endif

#define UNARY(name, reference) #name, NV(name), reference, NULL, NULL
#define BINARY(name, reference) #name, NULL, NULL, NV(name), reference
#define BOUND BY_PRECISION
#define LOG_RANGE BY_PRECISION(105.0, 750.0)

static const Function functions[] = {
    {UNARY(acos, acosl), {-1, 1}, BOUND(2, 2)},
    {UNARY(acosh, acoshl), {1, 4}, BOUND(4, 3)},
    {UNARY(asin, asinl), {-1, 1}, BOUND(2, 2)},
    {UNARY(asinh, asinhl), {-4, 4}, BOUND(3, 3)},
    {UNARY(atan, atanl), {-4, 4}, BOUND(2, 2)},
    {UNARY(atanh, atanhl), {-1, 1}, BOUND(3, 2)},
    {UNARY(cbrt, cbrtl), {-8, 8}, BOUND(1, 1)},
    {UNARY(cos, cosl), {-1e5, 1e5}, BOUND(2, 2)},
    {UNARY(cosh, coshl), {-LOG_RANGE, LOG_RANGE}, BOUND(2, 1)},
    {UNARY(cospi, cospi_wide), {-4, 4}, BOUND(1, 2)},
    {UNARY(cyl_bessel_i0, i0_wide), {-40, 40}, BOUND(6, 6)},
    {UNARY(cyl_bessel_i1, i1_wide), {-40, 40}, BOUND(6, 6)},
    {UNARY(erf, erfl), {-4, 4}, BOUND(2, 2)},
    {UNARY(erfc, erfcl), {-3, BY_PRECISION(11, 28)}, BOUND(4, 5)},
    {UNARY(erfcinv, erfcinv_wide), {0, 2}, BOUND(4, 6)},
    {UNARY(erfcx, erfcx_wide), {-10, 20}, BOUND(4, 4)},
    {UNARY(erfinv, erfinv_wide), {-1, 1}, BOUND(2, 5)},
    {UNARY(exp, expl), {-LOG_RANGE, LOG_RANGE}, BOUND(2, 1)},
    {UNARY(exp10, exp10l), {-LOG_RANGE / 2, LOG_RANGE / 2}, BOUND(2, 1)},
    {UNARY(exp2, exp2l), {-LOG_RANGE * 1.5, LOG_RANGE * 1.5}, BOUND(2, 1)},
    {UNARY(expm1, expm1l), {-40, LOG_RANGE}, BOUND(1, 1)},
    {UNARY(j0, j0l), {-40, 40}, BOUND(9, 7), slack_bessel},
    {UNARY(j1, j1l), {-40, 40}, BOUND(9, 7), slack_bessel},
    {UNARY(lgamma, lgammal), {-3, 12}, BOUND(6, 4), slack_lgamma},
    {UNARY(log, logl), {0, 3}, BOUND(1, 1)},
    {UNARY(log10, log10l), {0, 3}, BOUND(2, 1)},
    {UNARY(log1p, log1pl), {-1, 2}, BOUND(1, 1)},
    {UNARY(log2, log2l), {0, 3}, BOUND(1, 1)},
    {UNARY(logb, logbl), {-9, 9}, BOUND(0, 0)},
    {UNARY(normcdf, normcdf_wide), {BY_PRECISION(-15, -39), 6}, BOUND(5, 5)},
    {UNARY(normcdfinv, normcdfinv_wide), {0, 1}, BOUND(5, 8)},
    {UNARY(rcbrt, rcbrt_wide), {-8, 8}, BOUND(1, 1)},
    {UNARY(round, roundl), {-9, 9}, BOUND(0, 0)},
    {UNARY(rsqrt, rsqrt_wide), {0, 4}, BOUND(2, 1)},
    {UNARY(sin, sinl), {-1e5, 1e5}, BOUND(2, 2)},
    {UNARY(sinh, sinhl), {-LOG_RANGE, LOG_RANGE}, BOUND(3, 2)},
    {UNARY(sinpi, sinpi_wide), {-4, 4}, BOUND(1, 2)},
    {UNARY(tan, tanl), {-1e5, 1e5}, BOUND(4, 2)},
    {UNARY(tanh, tanhl), {-3, 3}, BOUND(2, 1)},
    {UNARY(tgamma, tgammal), {BY_PRECISION(-45, -185), BY_PRECISION(36, 172)}, BOUND(5, 10)},
    {UNARY(y0, y0l), {0, 40}, BOUND(9, 7), slack_bessel},
    {UNARY(y1, y1l), {0, 40}, BOUND(9, 7), slack_bessel},
    {BINARY(atan2, atan2l), {-4, 4, -4, 4}, BOUND(3, 2)},
    {BINARY(fdim, fdim_wide), {-4, 4, -4, 4}, BOUND(0, 0)},
    {BINARY(fmod, fmodl), {-99, 99, -4, 4}, BOUND(0, 0)},
    {BINARY(hypot, hypotl), {-4, 4, -4, 4}, BOUND(3, 2)},
    {BINARY(nextafter, nextafter_wide), {-4, 4, -4, 4}, BOUND(0, 0)},
    {BINARY(pow, powl), {0.5, 2, -3 * LOG_RANGE, 3 * LOG_RANGE}, BOUND(4, 2)},
    {BINARY(remainder, remainderl), {-99, 99, -4, 4}, BOUND(0, 0)},
    {BINARY(rhypot, rhypot_wide), {-4, 4, -4, 4}, BOUND(2, 1)},
    {"jn", NULL, NULL, jn_of, jn_wide, {-150, 150, 0, 130}, 9, slack_order},
    {"yn", NULL, NULL, yn_of, yn_wide, {0, 150, 0, 130}, BOUND(2, 322), slack_order},
    {"ldexp", NULL, NULL, ldexp_of, ldexp_wide, {-4, 4, -3 * BIAS, 3 * BIAS}, 0},
#if REAL_BITS == 32
    {UNARY(fast_exp, expl), {-LOG_RANGE, LOG_RANGE}, 2, slack_exp},
    {UNARY(fast_exp10, exp10l), {-LOG_RANGE / 2, LOG_RANGE / 2}, 2, slack_exp10},
    {UNARY(fast_log, logl), {0, 5}, 3, slack_log2},
    {UNARY(fast_log2, log2l), {0, 5}, 2, slack_log2},
    {UNARY(fast_log10, log10l), {0, 5}, 3, slack_log10},
    {UNARY(fast_sin, sinl), {-M_PI, M_PI}, 0, slack_wave},
    {UNARY(fast_cos, cosl), {-M_PI, M_PI}, 0, slack_wave},
    {"frsqrt_rn", __nv_frsqrt_rn, rsqrt_wide, NULL, NULL, {0, 4}, 0},
#endif
};

static double steps_between(Real a, Real b)
{
    if (is_nan(a) || is_nan(b))
        return is_nan(a) == is_nan(b) ? 0 : INFINITY;
    if (is_negative(a) != is_negative(b))
        return INFINITY;
    return (double)(to_bits(a) > to_bits(b) ? to_bits(a) - to_bits(b) : to_bits(b) - to_bits(a));
}

static bool check(const Function *function, long samples)
{
    double worst = 0;
    long inexact = 0;
    for (long i = 0; i < samples; i++) {
        Real x = random_argument(function->ranges[0], function->ranges[1]);
        Real y = random_argument(function->ranges[2], function->ranges[3]);
        Real result = function->unary ? function->unary(x) : function->binary(x, y);
        Wide exact = function->unary ? function->unary_reference(x) : function->binary_reference(x, y);
        double steps = steps_between(result, (Real)exact);
        inexact += steps > 0;
        if (function->slack && fabsl(result - exact) <= function->slack(x))
            continue;
        if (steps > function->bound) {
            printf("%s(%a, %a) is %a, not %a\n", function->name, x, y, result, (Real)exact);
            return false;
        }
        worst = fmax(worst, steps);
    }
    printf("%-14s within %g of %g steps; %.1f%% not correctly rounded\n", function->name, worst, function->bound,
           100.0 * inexact / samples);
    return true;
}

/* Programs truncate these and compare them for equality. */
static bool whole_results_are_exact(void)
{
    bool exact = NV(exp)(0) == 1 && NV(cos)(0) == 1 && NV(log)(1) == 0 && NV(erfc)(0) == 1 && NV(normcdf)(0) == R(0.5);
    Wide limit = ldexpl(1, DIGITS), factorial = 1;
    for (int base = 2; base < 200; base++) {
        exact &= NV(cbrt)(base * base * base) == base && NV(hypot)(3 * base, 4 * base) == 5 * base;
        for (int n = 0; powl(base, n) < limit; n++) {
            Real power = powl(base, n);
            exact &= NV(pow)(base, n) == power;
            exact &= base != 10 || (NV(log10)(power) == n && NV(exp10)(n) == power);
            exact &= base != 2 || (NV(log2)(power) == n && NV(exp2)(n) == power);
        }
    }
    for (int n = 1; n <= BY_PRECISION(11, 19); n++) {
        exact &= NV(tgamma)(n) == factorial;
        factorial *= n;
    }
    printf("whole results are %s\n", exact ? "exact" : "NOT exact");
    return exact;
}

int main(int argc, char **argv)
{
    bool passed = whole_results_are_exact();
    for (size_t i = 0; i < COUNT(functions); i++)
        passed &= check(&functions[i], sample_count(argc, argv, 10000));
    return !passed;
}
