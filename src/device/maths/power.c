/* power.c: powers, cube roots and the lengths of vectors. */
#include "exponential.h"
#include "logarithm.h"

Real NV(pow)(Real x, Real y)
{
    /* By far the commonest exponent, and nearly always a constant: then nothing else is left. */
    if (y == 2)
        return x * x;
    Real a = magnitude(x);
    Pair log_a = log_precisely(a);
    log_a.high = log_with_limits(a, log_a.high);
    Real size = exp_of_pair(pair_times(log_a, y));

    bool whole = toward_zero(y) == y;
    bool odd = whole & (toward_zero(y / 2) != y / 2);
    bool complex = (x < 0) & (x > -INF) & !whole;
    bool unity = (y == 0) | (x == 1) | ((x == -1) & (magnitude(y) == INF));
    return pick(unity, 1, pick(complex, NOT_A_NUMBER, pick(odd, with_sign(size, x), size)));
}

/* By repeated squaring, as on a GPU. */
Real NV(powi)(Real x, int n)
{
    uint32_t bits = n < 0 ? -(uint32_t)n : (uint32_t)n;
    Real result = pick(bits & 1, x, 1);
    while (bits >>= 1) {
        x *= x;
        result = pick(bits & 1, result * x, result);
    }
    return pick(n < 0, 1 / result, result);
}

/* |x| = a * 8^exponent with a in [1, 8), and 1 / cbrt(a) to over half the working precision. */
typedef struct {
    Real a, inverse_root;
    Int exponent;
} CubeRoot;

INLINE Real refine_inverse_root(Real a, Real y)
{
    Pair square = exact_product(y, y);
    Pair product = exact_product(a, y);
    Real shortfall = fused(-product.high, square.high, 1) - fused(product.high, square.low, product.low * square.high);
    return fused(shortfall, y * R(1.0 / 3), y);
}

INLINE CubeRoot start_cube_root(Real x)
{
    Parts parts = take_apart(magnitude(x));
    uint32_t positive = (uint32_t)parts.exponent + 3 * BIAS, rest = positive % 3;
    Real a = parts.fraction * power_of_two(rest);
    Real of_rest = pick(rest == 0, 1, pick(rest == 1, R(0.7937005259840998), R(0.6299605249474366)));
    Real y = POLYNOMIAL(parts.fraction, rcbrt_terms) * of_rest;
    return (CubeRoot){a, BY_PRECISION(y, refine_inverse_root(a, y)), (Int)(positive / 3) - BIAS};
}

Real NV(cbrt)(Real x)
{
    CubeRoot start = start_cube_root(x);
    Real slope = start.inverse_root * start.inverse_root, guess = start.a * slope;
    Pair square = exact_product(guess, guess);
    Real shortfall = fused(-square.low, guess, fused(-square.high, guess, start.a));
    Real result = fused(shortfall, slope * R(1.0 / 3), guess) * power_of_two(start.exponent);
    return pick(is_ordinary(x), with_sign(result, x), x);
}

Real NV(rcbrt)(Real x)
{
    CubeRoot start = start_cube_root(x);
    Real result = refine_inverse_root(start.a, start.inverse_root) * power_of_two(-start.exponent);
    return pick(is_ordinary(x), with_sign(result, x), 1 / x);
}

/* The length of a vector, or its reciprocal. The squares are summed at a scale where they neither overflow nor
 * underflow. An infinite part decides the result even beside a NaN. */
INLINE Real length(int count, const Real *parts, bool reciprocal)
{
    Real largest = 0;
    for (int i = 0; i < count; i++)
        largest = at_least(largest, magnitude(parts[i]));
    Int exponent = clamp_int((Int)(to_bits(largest) >> FRACTION_BITS) - BIAS, 1 - BIAS, BIAS - 1);
    Real shrink = power_of_two(-exponent);

    Real plain = 0;
    Pair precise = {0, 0};
    for (int i = 0; i < count; i++) {
        Real part = parts[i] * shrink;
        plain = fused(part, part, plain);
        precise = pair_add(precise, exact_product(part, part));
    }
    if (!reciprocal)
        return pick(largest == INF, INF, root(plain) * power_of_two(exponent));

    Real guess = 1 / root(plain);
    Pair unity = pair_times(pair_times(precise, guess), guess);
    Real refined = fused(1 - unity.high - unity.low, guess / 2, guess);
    return pick(largest == INF, 0, pick(plain == 0, INF, refined * shrink));
}

#define LENGTHS(prefix, reciprocal)                                                                                    \
    Real NV(prefix##norm)(int count, const Real *parts) { return length(count, parts, reciprocal); }                   \
    Real NV(prefix##hypot)(Real x, Real y) { return length(2, (Real[]){x, y}, reciprocal); }                           \
    Real NV(prefix##norm3d)(Real x, Real y, Real z) { return length(3, (Real[]){x, y, z}, reciprocal); }               \
    Real NV(prefix##norm4d)(Real x, Real y, Real z, Real w) { return length(4, (Real[]){x, y, z, w}, reciprocal); }

LENGTHS(, false)
LENGTHS(r, true)
