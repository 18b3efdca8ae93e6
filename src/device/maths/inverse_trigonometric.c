/* inverse_trigonometric.c: arcsine, arccosine and arctangent. */
#include "coefficients.h"
#include "pair.h"

/* start + times * angle, where `times` is a power of two or its negative. */
INLINE Real offset_angle(Pair start, Real times, Pair angle)
{
    return fused(times, angle.high, start.high) + fused(times, angle.low, start.low);
}

INLINE bool is_steep(Real x) { return magnitude(x) > R(0.5); }

/* asin(|x|), or where that is steep acos(|x|) / 2, which is asin(sqrt((1 - |x|) / 2)). */
INLINE Pair gentle_arcsine(Real x)
{
    Real square = pick(is_steep(x), fused(magnitude(x), R(-0.5), R(0.5)), x * x);
    Real s = pick(is_steep(x), root(square), magnitude(x));
    return (Pair){s, s * square * POLYNOMIAL(square, asin_terms)};
}

Real NV(asin)(Real x)
{
    Pair angle = gentle_arcsine(x);
    return flip_sign(pick(is_steep(x), offset_angle(HALF_PI, -2, angle), pair_round(angle)), to_bits(x));
}

Real NV(acos)(Real x)
{
    Pair start = pair_scale(HALF_PI, pick(is_steep(x), pick(x > 0, 0, 2), 1));
    return offset_angle(start, flip_sign(pick(is_steep(x), 2, -1), to_bits(x)), gentle_arcsine(x));
}

/* The angle in the first quadrant whose tangent, or if `steep` cotangent, is t <= 1. */
INLINE Real arctangent(Real t, bool steep)
{
    Real angle = ODD_POLYNOMIAL(t, atan_terms);
    return pick(steep, HALF_PI.high - (angle - HALF_PI.low), angle);
}

Real NV(atan)(Real x)
{
    Real a = magnitude(x);
    return with_sign(arctangent(pick(a > 1, 1 / a, a), a > 1), x);
}

Real NV(atan2)(Real y, Real x)
{
    Real rise = magnitude(y), run = magnitude(x);
    bool steep = rise > run;
    Real t = pick(steep, run, rise) / pick(steep, rise, run);
    Real angle = arctangent(pick(rise == run, pick(run == 0, 0, 1), t), steep);
    return with_sign(pick(is_negative(x), PI.high - (angle - PI.low), angle), y);
}
