/* fast.c: __expf, __sinf and the other fast intrinsics, which exist in single precision only. */
#include "exponential.h"
#include "logarithm.h"

#if REAL_BITS == 32

INLINE float fast_exp2(float x) { return EXP2(x, fast_exp2_terms); }

float __nv_fast_expf(float x)
{
    float bounded = clamp(x, -EXP_LIMIT, EXP_LIMIT);
    float kept = kept_exponent_of(bounded);
    float r = fused(bounded, LOG2_E.high, EXPONENT_ROUNDER - kept);
    return raise(fused(POLYNOMIAL(r, fast_exp2_terms), r, 1), kept);
}

float __nv_fast_exp10f(float x) { return fast_exp2(x * R(3.321928094887362)); }

float __nv_fast_log2f(float x)
{
    Logarithm parts = log_split(x);
    return log_with_limits(x, fused(parts.f, POLYNOMIAL(parts.f, fast_log2_terms), parts.n));
}

float __nv_fast_logf(float x) { return __nv_fast_log2f(x) * LN_2.high; }
float __nv_fast_log10f(float x) { return __nv_fast_log2f(x) * LOG10_2.high; }
float __nv_fast_powf(float x, float y) { return fast_exp2(y * __nv_fast_log2f(x)); }

/* An angle as a rest of at most half a half turn, and whether the whole half turns are odd. */
typedef struct {
    float rest;
    Bits flip;
} HalfTurns;

INLINE HalfTurns half_turns(float x)
{
    float all = x * (TWO_OVER_PI.high / 2), whole = nearest(all) + 0; /* so that -0 leaves a rest of -0 */
    return (HalfTurns){all - whole, to_bits(whole + ROUNDER) << 31};
}

float __nv_fast_sinf(float x)
{
    HalfTurns angle = half_turns(x);
    return flip_sign(angle.rest * POLYNOMIAL(angle.rest * angle.rest, fast_sinpi_terms), angle.flip);
}

float __nv_fast_cosf(float x)
{
    HalfTurns angle = half_turns(x);
    float square = angle.rest * angle.rest;
    return flip_sign(fused(square, POLYNOMIAL(square, fast_cospi_terms), 1), angle.flip);
}

/* These would be stored as integers, which nan_mark_results does not mark. */
void __nv_fast_sincosf(float x, float *sin, float *cos)
{
    *sin = __builtin_canonicalizef(__nv_fast_sinf(x));
    *cos = __builtin_canonicalizef(__nv_fast_cosf(x));
}

float __nv_fast_tanf(float x) { return __nv_fast_sinf(x) / __nv_fast_cosf(x); }

/* A GPU multiplies by a reciprocal that it flushes to zero where that would be subnormal. */
float __nv_fast_fdividef(float x, float y) { return x / pick(magnitude(y) > 0x1p126F, y * INF, y); }

#endif
