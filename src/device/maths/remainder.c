/* remainder.c: fmod, remainder and remquo, which are exact. */
#include "real.h"

/* Below this, a rounded quotient is at most one too large. */
#define SMALL_QUOTIENT power_of_two(FRACTION_BITS)

INLINE Real reduce_once(Real a, Real b)
{
    Real rest = fused(-toward_zero(a / b), b, a);
    return pick(a < b, a, pick(rest < 0, rest + b, rest));
}

/* Long division, with nearly a significand's worth of bits for each digit. */
static RARE Real reduce_long(Real a, Real b)
{
    if (!is_finite(a) || b == 0)
        return NOT_A_NUMBER;
    for (Int gap = take_apart(a).exponent - take_apart(b).exponent; gap > 0;) {
        gap = clamp_int(gap - (FRACTION_BITS - 1), 0, gap);
        a = reduce_once(a, scale(b, gap));
    }
    return a;
}

INLINE Real reduce(Real a, Real b)
{
    Real rest = reduce_once(a, b);
    if (UNLIKELY(a / b >= SMALL_QUOTIENT))
        rest = reduce_long(a, b);
    return rest;
}

Real NV(fmod)(Real x, Real y) { return with_sign(reduce(magnitude(x), magnitude(y)), x); }

/* Gives the low three bits of the quotient, as a GPU does. */
Real NV(remquo)(Real x, Real y, int *quotient)
{
    Real b = magnitude(y);
    Real rest = reduce(magnitude(x), 8 * b);
    int count = 0;
#pragma clang loop unroll(full)
    for (int times = 4; times > 0; times /= 2) {
        bool fits = rest >= times * b;
        rest = pick(fits, rest - times * b, rest);
        count += fits ? times : 0;
    }
    bool once_more = (rest > b - rest) | ((rest == b - rest) & count);
    count = (count + once_more) & 7;
    *quotient = is_negative(x) == is_negative(y) ? count : -count;
    return flip_sign(pick(once_more, rest - b, rest), to_bits(x));
}

Real NV(remainder)(Real x, Real y)
{
    int quotient;
    return NV(remquo)(x, y, &quotient);
}
