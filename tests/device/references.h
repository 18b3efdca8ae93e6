/* references.h: in long double, the functions that the C library lacks. */
#ifndef WARPCC_TESTS_REFERENCES_H
#define WARPCC_TESTS_REFERENCES_H

#include <math.h>

typedef long double Wide;

static inline Wide rsqrt_wide(Wide x) { return 1 / sqrtl(x); }
static inline Wide rcbrt_wide(Wide x) { return 1 / cbrtl(x); }
static inline Wide rhypot_wide(Wide x, Wide y) { return 1 / hypotl(x, y); }
static inline Wide cospi_wide(Wide x) { return sinl(M_PIl * (0.5L - fabsl(remainderl(x, 2)))); }

static inline Wide sinpi_wide(Wide x)
{
    Wide turns = remainderl(x, 2), size = sinl(M_PIl * fminl(fabsl(turns), 1 - fabsl(turns)));
    return copysignl(size, size == 0 ? x : turns);
}

static inline Wide erfcx_wide(Wide x)
{
    if (x < -100)
        return INFINITY;
    if (!(x > 10))
        return expl(x * x) * (1 + fmal(x, x, -x * x)) * erfcl(x);
    Wide fraction = x;
    for (int n = 30; n > 0; n--)
        fraction = x + n / (2 * fraction);
    return M_2_SQRTPIl / 2 / fraction;
}

/* In the tail, rounding x / sqrt(2) would cost more bits than long double has to spare. */
static inline Wide normcdf_wide(Wide x)
{
    if (x > -1 || x < -100)
        return erfcl(-x * M_SQRT1_2l) / 2;
    return erfcx_wide(-x * M_SQRT1_2l) * expl(-x * x / 2) * (1 - fmal(x, x, -x * x) / 2) / 2;
}

/* Bisects for the x >= 0 with erf(x) = y and erfc(x) = c. */
static inline Wide invert_erf(Wide y, Wide c)
{
    if (!(c > 0))
        return c == 0 ? INFINITY : NAN;
    Wide low = y / 2, high = c > 0.5L ? y : 28;
    for (int step = 0; step < 68; step++) {
        Wide middle = (low + high) / 2;
        *((c > 0.5L ? erfl(middle) < y : erfcl(middle) > c) ? &low : &high) = middle;
    }
    return low;
}

static inline Wide erfinv_wide(Wide y) { return copysignl(invert_erf(fabsl(y), 1 - fabsl(y)), y); }
static inline Wide erfcinv_wide(Wide c) { return copysignl(invert_erf(fabsl(1 - c), fminl(c, 2 - c)), 1 - c); }
static inline Wide normcdfinv_wide(Wide p) { return 0 - M_SQRT2l * erfcinv_wide(2 * p); }

static inline Wide modified_bessel(int order, Wide x)
{
    Wide term = order ? x / 2 : 1, sum = isnan(x) ? x : term;
    for (int k = 1; isfinite((double)sum) && fabsl(term) > fabsl(sum) * 0x1p-70L; k++)
        sum += term *= x * x / (4 * k * (k + order));
    return sum;
}

static inline Wide i0_wide(Wide x) { return modified_bessel(0, x); }
static inline Wide i1_wide(Wide x) { return modified_bessel(1, x); }

#endif
