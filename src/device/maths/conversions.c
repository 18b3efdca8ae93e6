/* conversions.c: between floating-point numbers and integers, in each rounding direction. */
#include "directed.h"

Real NV(round)(Real x);

#define TYPE_NAME BY_PRECISION(float, double)

INLINE Real to_whole(Real x, Rounding rounding)
{
    switch (rounding) {
    case TO_NEAREST: return nearest(x);
    case TO_ZERO: return x; /* the cast does it */
    case UPWARD: return __builtin_elementwise_ceil(x);
    case DOWNWARD: return down(x);
    }
}

/* A cast as a GPU does it, and so what every cast in a kernel costs. It saturates; from a NaN it gives 0 if both types
 * are 32 bits wide, and otherwise only the top bit. */
#define SATURATE(name, Type, least, most)                                                                              \
    INLINE Type saturate_##name(Real x)                                                                                \
    {                                                                                                                  \
        Type from_nan = REAL_BITS == 32 && sizeof(Type) == 4 ? 0 : (Type)(1ULL << (8 * sizeof(Type) - 1));             \
        Real raised = pick(x > R(least), x, R(least));                                                                 \
        bool most_is_exact = 8 * sizeof(Type) < DIGITS;                                                                \
        Type bounded = most_is_exact ? (Type)at_most(raised, R(most)) : raised < R(most) ? (Type)raised : (most);      \
        return from_nan != (least) && is_nan(x) ? from_nan : bounded;                                                  \
    }

SATURATE(int, int32_t, INT32_MIN, INT32_MAX)
SATURATE(uint, uint32_t, 0, UINT32_MAX)
SATURATE(ll, int64_t, INT64_MIN, INT64_MAX)
SATURATE(ull, uint64_t, 0, UINT64_MAX)

#define TO_INTEGER(suffix, rounding, name, Type)                                                                       \
    Type PASTE(PASTE(__nv_, TYPE_NAME), 2##name##_##suffix)(Real x) { return saturate_##name(to_whole(x, rounding)); }

EACH_ROUNDING(TO_INTEGER, int, int32_t)
EACH_ROUNDING(TO_INTEGER, uint, uint32_t)
EACH_ROUNDING(TO_INTEGER, ll, int64_t)
EACH_ROUNDING(TO_INTEGER, ull, uint64_t)

int64_t NV(llrint)(Real x) { return saturate_ll(nearest(x)); }
int64_t NV(llround)(Real x) { return saturate_ll(NV(round)(x)); }

/* Converting back shows which way `x` was rounded, except where it became one more than the type's largest value. */
#define FROM_INTEGER(suffix, rounding, name, Type, most)                                                               \
    Real PASTE(PASTE(__nv_##name##2, TYPE_NAME), _##suffix)(Type x)                                                    \
    {                                                                                                                  \
        Type back = saturate_##name((Real)x);                                                                          \
        bool rounded_up = (back > x) | (8 * sizeof(Type) > DIGITS && (Real)x >= R(most));                              \
        return redirect((Real)x, pick(rounded_up, -1, back < x), rounding);                                            \
    }

EACH_ROUNDING(FROM_INTEGER, int, int32_t, INT32_MAX)
EACH_ROUNDING(FROM_INTEGER, uint, uint32_t, UINT32_MAX)
EACH_ROUNDING(FROM_INTEGER, ll, int64_t, INT64_MAX)
EACH_ROUNDING(FROM_INTEGER, ull, uint64_t, UINT64_MAX)

#if REAL_BITS == 32
#define NARROW(suffix, rounding, name)                                                                                 \
    float name##_##suffix(double x)                                                                                    \
    {                                                                                                                  \
        float narrow = (float)x;                                                                                       \
        return redirect(narrow, (float)((x > narrow) - (x < narrow)), rounding);                                       \
    }

EACH_ROUNDING(NARROW, __nv_double2float)
#endif
