/* directed_arithmetic.c: __fadd_rz, __dmul_ru and their kin, exact in every case.
 * What an operation leaves out is worked out on the operands' fractions, where it cannot overflow or underflow. */
#include "directed.h"

INLINE Real add(Real a, Real b, Rounding rounding)
{
    /* Only when rounding downward is x - x a negative zero. */
    Real sum = rounding == DOWNWARD ? flip_sign(flip_sign(a, SIGN_BIT) - b, SIGN_BIT) : a + b;
    bool a_larger = magnitude(a) > magnitude(b);
    return redirect(sum, exact_ordered_sum(pick(a_larger, a, b), pick(a_larger, b, a)).low, rounding);
}

INLINE Real subtract(Real a, Real b, Rounding rounding) { return add(a, -b, rounding); }

INLINE Real multiply(Real a, Real b, Rounding rounding)
{
    Parts x = take_apart(a), y = take_apart(b);
    Real excess = fused(x.fraction, y.fraction, -scale(a * b, -x.exponent - y.exponent));
    return redirect(a * b, pick(is_ordinary(a) & is_ordinary(b), excess, 0), rounding);
}

INLINE Real divide(Real a, Real b, Rounding rounding)
{
    Parts x = take_apart(a), y = take_apart(b);
    Real remainder = fused(-scale(a / b, y.exponent - x.exponent), y.fraction, x.fraction);
    return redirect(a / b, pick(is_ordinary(a) & is_ordinary(b), remainder * y.fraction, 0), rounding);
}

INLINE Real reciprocal(Real x, Rounding rounding) { return divide(1, x, rounding); }

INLINE Real square_root(Real x, Rounding rounding)
{
    Real lift = pick(x < 1, power_of_two(2 * DIGITS), 1);
    Real lifted = root(x) * lift;
    return redirect(root(x), fused(-lifted, lifted, x * lift * lift), rounding);
}

/* Has the sign of the exact sum of a Pair and two more numbers: the sum is grown as parts that do not overlap
 * (Shewchuk's expansions), and the largest that is not zero decides. */
INLINE Real sign_of_sum(Pair pair, Real third, Real fourth)
{
    Real parts[] = {pair.low, pair.high, third, fourth};
#pragma clang loop unroll(full)
    for (int added = 2; added < 4; added++) {
#pragma clang loop unroll(full)
        for (int i = 0; i < added; i++) {
            Pair sum = exact_sum(parts[added], parts[i]);
            parts[added] = sum.high;
            parts[i] = sum.low;
        }
    }
    return pick(parts[3] != 0, parts[3], pick(parts[2] != 0, parts[2], pick(parts[1] != 0, parts[1], parts[0])));
}

/* Brings a term to the scale of the larger one. Far below it only the term's sign matters, and must survive. */
INLINE Real align(Real fraction, Int exponent)
{
    return fraction * power_of_two(clamp_int(exponent, -2 * DIGITS - 4, 0));
}

INLINE Real multiply_add(Real a, Real b, Real c, Rounding rounding)
{
    Real result = fused(a, b, c);
    if (rounding == DOWNWARD)
        result = flip_sign(fused(flip_sign(a, SIGN_BIT), b, flip_sign(c, SIGN_BIT)), SIGN_BIT);
    Parts x = take_apart(a), y = take_apart(b), z = take_apart(c);
    Int of_product = x.exponent + y.exponent;
    Int common = c != 0 && z.exponent > of_product ? z.exponent : of_product;
    Pair product = exact_product(align(x.fraction, of_product - common), y.fraction);
    Real addend = pick(c != 0, align(z.fraction, z.exponent - common), 0);
    Real excess = pick(is_finite(result), sign_of_sum(product, addend, -scale(result, -common)), -result);
    return redirect(result, pick(is_ordinary(a) & is_ordinary(b) & is_finite(c), excess, 0), rounding);
}

#define NAME(name, suffix) BY_PRECISION(__nv_f##name##_##suffix, __nv_d##name##_##suffix)
#define UNARY(suffix, rounding, name, operation)                                                                       \
    Real NAME(name, suffix)(Real x) { return operation(x, rounding); }
#define BINARY(suffix, rounding, name, operation)                                                                      \
    Real NAME(name, suffix)(Real a, Real b) { return operation(a, b, rounding); }
#define TERNARY(suffix, rounding, name)                                                                                \
    Real PASTE(name, _##suffix)(Real a, Real b, Real c) { return multiply_add(a, b, c, rounding); }

EACH_ROUNDING(BINARY, add, add)
EACH_ROUNDING(BINARY, sub, subtract)
EACH_ROUNDING(BINARY, mul, multiply)
EACH_ROUNDING(BINARY, div, divide)
EACH_ROUNDING(UNARY, rcp, reciprocal)
EACH_ROUNDING(UNARY, sqrt, square_root)
EACH_ROUNDING(TERNARY, NV(fma))

#if REAL_BITS == 32
EACH_ROUNDING(TERNARY, __nv_fmaf_ieee)

float __nv_frsqrt_rn(float x) { return (float)(1 / __builtin_sqrt(x)); }
#endif
