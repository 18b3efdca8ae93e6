/* packed.c: intrinsics that treat a word as two halves or four bytes. */
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int bits;
    bool is_signed;
} Field;

/* Gets its operands widened, and may return more bits than the field holds. */
typedef int32_t Operation(int32_t a, int32_t b, Field field);

#define INLINE static inline __attribute__((always_inline))

INLINE int32_t extract(uint32_t word, int index, Field field)
{
    uint32_t at_top = word << (32 - field.bits * (index + 1));
    return field.is_signed ? (int32_t)at_top >> (32 - field.bits) : (int32_t)(at_top >> (32 - field.bits));
}

INLINE int32_t saturate(int32_t x, Field field)
{
    int32_t most = (1 << (field.bits - field.is_signed)) - 1;
    int32_t least = field.is_signed ? -most - 1 : 0;
    return __builtin_elementwise_min(__builtin_elementwise_max(x, least), most);
}

INLINE uint32_t for_each_field(uint32_t a, uint32_t b, Field field, Operation *operation)
{
    uint32_t result = 0;
#pragma clang loop unroll(full)
    for (int i = 0; i < 32 / field.bits; i++) {
        uint32_t part = operation(extract(a, i, field), extract(b, i, field), field);
        result |= (part & ((1U << field.bits) - 1)) << field.bits * i;
    }
    return result;
}

INLINE uint32_t sum_of_fields(uint32_t word, int bits)
{
    uint32_t sum = 0;
#pragma clang loop unroll(full)
    for (int i = 0; i < 32 / bits; i++)
        sum += extract(word, i, (Field){bits, false});
    return sum;
}

#define OPERATION(name, value)                                                                                         \
    INLINE int32_t name(int32_t a, int32_t b, __attribute__((unused)) Field field) { return value; }

OPERATION(add, a + b)
OPERATION(subtract, a - b)
OPERATION(add_saturating, saturate(a + b, field))
OPERATION(subtract_saturating, saturate(a - b, field))
OPERATION(distance, __builtin_abs(a - b))
OPERATION(distance_saturating, saturate(__builtin_abs(a - b), field))
OPERATION(average_down, (a + b) >> 1)
OPERATION(average_away_from_zero, (a + b + (a + b >= 0)) >> 1)
OPERATION(least, a < b ? a : b)
OPERATION(greatest, a > b ? a : b)

#define BINARY(name, is_signed, operation)                                                                             \
    uint32_t __nv_v##name##2(uint32_t a, uint32_t b)                                                                   \
    {                                                                                                                  \
        return for_each_field(a, b, (Field){16, is_signed}, operation);                                                \
    }                                                                                                                  \
    uint32_t __nv_v##name##4(uint32_t a, uint32_t b) { return for_each_field(a, b, (Field){8, is_signed}, operation); }
#define BOTH_SIGNS(name, operation) BINARY(name##s, true, operation) BINARY(name##u, false, operation)
#define FROM_ZERO(name, operation)                                                                                     \
    uint32_t __nv_v##name##2(uint32_t a) { return for_each_field(0, a, (Field){16, true}, operation); }                \
    uint32_t __nv_v##name##4(uint32_t a) { return for_each_field(0, a, (Field){8, true}, operation); }

BINARY(add, false, add)
BINARY(addss, true, add_saturating)
BINARY(addus, false, add_saturating)
BINARY(sub, false, subtract)
BINARY(subss, true, subtract_saturating)
BINARY(subus, false, subtract_saturating)
BINARY(haddu, false, average_down)
BOTH_SIGNS(avg, average_away_from_zero)
BOTH_SIGNS(absdiff, distance)
BOTH_SIGNS(min, least)
BOTH_SIGNS(max, greatest)
FROM_ZERO(neg, subtract)
FROM_ZERO(negss, subtract_saturating)
FROM_ZERO(abs, distance)
FROM_ZERO(absss, distance_saturating)

/* A comparison that holds gives 1 from vset and all ones from vcmp. */
#define COMPARISON(name, is_signed, holds)                                                                             \
    OPERATION(one_if_##name, holds)                                                                                    \
    OPERATION(ones_if_##name, -(holds))                                                                                \
    BINARY(set##name, is_signed, one_if_##name)                                                                        \
    BINARY(cmp##name, is_signed, ones_if_##name)
#define ORDERING(name, holds) COMPARISON(name##s, true, holds) COMPARISON(name##u, false, holds)

COMPARISON(eq, false, a == b)
COMPARISON(ne, false, a != b)
ORDERING(lt, a < b)
ORDERING(le, a <= b)
ORDERING(gt, a > b)
ORDERING(ge, a >= b)

uint32_t __nv_vsads2(uint32_t a, uint32_t b) { return sum_of_fields(__nv_vabsdiffs2(a, b), 16); }
uint32_t __nv_vsads4(uint32_t a, uint32_t b) { return sum_of_fields(__nv_vabsdiffs4(a, b), 8); }
uint32_t __nv_vsadu2(uint32_t a, uint32_t b) { return sum_of_fields(__nv_vabsdiffu2(a, b), 16); }
uint32_t __nv_vsadu4(uint32_t a, uint32_t b) { return sum_of_fields(__nv_vabsdiffu4(a, b), 8); }

/* Adds to `sum` the products of the fields of `a` with as many of the low bytes of `b`. */
INLINE uint32_t dot(uint32_t a, uint32_t b, uint32_t sum, Field field)
{
#pragma clang loop unroll(full)
    for (int i = 0; i < 32 / field.bits; i++)
        sum += extract(a, i, field) * extract(b, i, (Field){8, field.is_signed});
    return sum;
}

uint32_t __warpcc_dot2(uint32_t a, uint32_t b, uint32_t sum, bool is_signed)
{
    return dot(a, b, sum, (Field){16, is_signed});
}

uint32_t __warpcc_dot4(uint32_t a, uint32_t b, uint32_t sum, bool is_signed)
{
    return dot(a, b, sum, (Field){8, is_signed});
}
