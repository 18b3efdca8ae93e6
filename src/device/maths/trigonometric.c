/* trigonometric.c: sine, cosine and tangent. An angle is some quarter turns and a rest of at most pi / 4. */
#include "coefficients.h"
#include "pair.h"

/* Beyond this, three parts of pi / 2 are too few. */
#define HUGE_ANGLE BY_PRECISION(0x1p17F, 0x1p31)

double __warpcc_sin_huge(double x, uint32_t more_quarters);
double __warpcc_tan_huge(double x);

typedef struct {
    Bits quarters; /* only the low two bits count */
    Pair rest;
} Angle;

typedef struct {
    Real sin, cos;
} Point;

/* pi / 2 in parts that are all positive, which keeps the sign of a zero. */
static const Real half_pi_parts[] = {
    BY_PRECISION(0x1.921fb4p0F, 0x1.921fb54442d18p0),
    BY_PRECISION(0x1.4442dp-24F, 0x1.1a62633145c06p-54),
    BY_PRECISION(0x1.84698ap-48F, 0x1.c1cd129024e09p-107),
};

INLINE Angle reduce(Real x)
{
    Real rounded = fused(x, TWO_OVER_PI.high, ROUNDER), n = rounded - ROUNDER;
    Real exact = fused(n, -half_pi_parts[0], x);
    Real high = fused(n, -half_pi_parts[2], fused(n, -half_pi_parts[1], exact));
    /* Only the double-precision tangent needs the low part. */
    Pair second = exact_product(n, -half_pi_parts[1]), sum = exact_sum(exact, second.high);
    Real low = (sum.high - high) + fused(n, -half_pi_parts[2], sum.low + second.low);
    return (Angle){to_bits(rounded), {high, low}};
}

/* The sine of an angle, from the sine and cosine of its rest. */
INLINE Real turn(Point rest, Bits quarters)
{
    return flip_sign(pick(quarters & 1, rest.cos, rest.sin), quarters << (REAL_BITS - 2));
}

INLINE Point point_at(Real r)
{
    Real square = r * r;
    Real cube = fused(r, square, 0); /* adding zero is what lets sin(-0) be -0 */
    return (Point){fused(cube, POLYNOMIAL(square, sin_terms), r), fused(square, POLYNOMIAL(square, cos_terms), 1)};
}

INLINE Real sine(Angle angle, Bits more_quarters)
{
    return turn(point_at(angle.rest.high), angle.quarters + more_quarters);
}

INLINE Real tangent(Angle angle)
{
#if REAL_BITS == 32
    return sine(angle, 0) / sine(angle, 1);
#else
    Real r = angle.rest.high, square = r * r;
    Pair sin = exact_ordered_sum(r, fused(r * square, POLYNOMIAL(square, sin_terms), angle.rest.low));
    Pair cos = exact_ordered_sum(1, fused(square, POLYNOMIAL(square, cos_terms), -r * angle.rest.low));
    bool odd = angle.quarters & 1;
    Pair above = {pick(odd, -cos.high, sin.high), pick(odd, -cos.low, sin.low)};
    Pair below = {pick(odd, sin.high, cos.high), pick(odd, sin.low, cos.low)};
    return pick(r == 0, r, pair_round(pair_divide(above, below)));
#endif
}

#if REAL_BITS == 64
/* The bits of 2 / pi, after two words for the zeros before its point. */
static const uint64_t two_over_pi_bits[] = {
    0x0000000000000000, 0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
    0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
    0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f,
    0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08,
    0x56033046fc7b6bab,
};

typedef unsigned __int128 Wide;

INLINE Wide word_at(Int bit)
{
    const uint64_t *words = &two_over_pi_bits[bit / 64];
    return (uint64_t)(((Wide)words[0] << 64 | words[1]) >> (64 - bit % 64));
}

/* Payne and Hanek's reduction of a finite x >= 1. Only 192 bits of 2 / pi matter: those before them add whole turns.
 * The product is a fraction of a turn in 128 bits, of which at most 64 cancel. */
INLINE Angle reduce_huge(Real x)
{
    Int first = take_apart(x).exponent - FRACTION_BITS - 2 + 128;
    uint64_t digits = (to_bits(x) & FRACTION_MASK) + FRACTION_MASK + 1;
    Wide turns = (digits * word_at(first) << 64) + digits * word_at(first + 64) + (digits * word_at(first + 128) >> 64);
    __int128 rest = (__int128)(turns << 2);
    uint64_t piece = ((uint64_t)1 << 43) - 1;
    Pair sum = exact_sum((Real)(int64_t)(rest >> 86) * 0x1p-42, (Real)(int64_t)(rest >> 43 & piece) * 0x1p-85);
    sum = pair_add(sum, pair_of((Real)(int64_t)(rest & piece) * 0x1p-128));
    return (Angle){(Bits)(turns >> 126) + (rest < 0), pair_tidy(pair_multiply(sum, HALF_PI))};
}

RARE double __warpcc_sin_huge(double x, uint32_t more_quarters)
{
    /* sin(-x) is half a turn on from sin(x), and cos(-x) is cos(x). */
    Bits quarters = x < 0 ? 2 - more_quarters : more_quarters;
    return is_finite(x) ? sine(reduce_huge(magnitude(x)), quarters) : NOT_A_NUMBER;
}

RARE double __warpcc_tan_huge(double x)
{
    return is_finite(x) ? flip_sign(tangent(reduce_huge(magnitude(x))), to_bits(x)) : NOT_A_NUMBER;
}
#endif

/* The usual path comes first, so that a sine and a cosine of one angle share it. */
INLINE Real any_sine(Real x, uint32_t more_quarters)
{
    Real result = sine(reduce(x), more_quarters);
    if (UNLIKELY(magnitude(x) > HUGE_ANGLE))
        result = (Real)__warpcc_sin_huge(x, more_quarters);
    return result;
}

Real NV(sin)(Real x) { return any_sine(x, 0); }
Real NV(cos)(Real x) { return any_sine(x, 1); }

void NV(sincos)(Real x, Real *sin, Real *cos)
{
    Angle angle = reduce(x);
    Point point = {sine(angle, 0), sine(angle, 1)};
    if (UNLIKELY(magnitude(x) > HUGE_ANGLE))
        point = (Point){(Real)__warpcc_sin_huge(x, 0), (Real)__warpcc_sin_huge(x, 1)};
    *sin = point.sin;
    *cos = point.cos;
}

Real NV(tan)(Real x)
{
    Real result = tangent(reduce(x));
    if (UNLIKELY(magnitude(x) > HUGE_ANGLE))
        result = (Real)__warpcc_tan_huge(x);
    return result;
}

/* In half turns the reduction is exact at any size. */
INLINE Real sine_of_half_turns(Real x, Bits more_quarters)
{
    Real within_turn = fused(nearest(x / 2), -2, x);
    Real rounded = fused(within_turn, 2, ROUNDER);
    Real r = fused(rounded - ROUNDER, R(-0.5), within_turn), square = r * r;
    Point rest = {fused(r, PI.high, r * POLYNOMIAL(square, sinpi_terms)),
                  fused(square, POLYNOMIAL(square, cospi_terms), 1)};
    return turn(rest, to_bits(rounded) + more_quarters);
}

Real NV(sinpi)(Real x)
{
    Real result = sine_of_half_turns(x, 0);
    return pick(result == 0, with_sign(0, x), result);
}

Real NV(cospi)(Real x) { return sine_of_half_turns(x, 1) + 0; /* every zero is positive */ }

void NV(sincospi)(Real x, Real *sin, Real *cos)
{
    *sin = NV(sinpi)(x);
    *cos = NV(cospi)(x);
}
