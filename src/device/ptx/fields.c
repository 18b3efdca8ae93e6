/* fields.c: bit fields, byte permutations and logic by truth table. */
#include "ptx.h"

uint32_t __warpcc_funnel_left(uint32_t low, uint32_t high, uint32_t shift);
uint32_t __warpcc_funnel_right(uint32_t low, uint32_t high, uint32_t shift);
uint32_t __warpcc_nvvm_prmt(uint32_t low, uint32_t high, uint32_t selector);

/* Positions and lengths are read from their low byte, and a field ends where the word does. */
#define FIELDS(BITS)                                                                                                   \
    static uint##BITS##_t ones_##BITS(uint32_t count)                                                                  \
    {                                                                                                                  \
        return count < (BITS) ? ((uint##BITS##_t)1 << count) - 1 : UINT##BITS##_MAX;                                   \
    }                                                                                                                  \
    uint##BITS##_t PTX(bfe_u##BITS)(uint##BITS##_t x, uint32_t position, uint32_t length)                              \
    {                                                                                                                  \
        position &= 0xff;                                                                                              \
        return (position < (BITS) ? x >> position : 0) & ones_##BITS(length & 0xff);                                   \
    }                                                                                                                  \
    uint##BITS##_t PTX(bfe_s##BITS)(int##BITS##_t x, uint32_t position, uint32_t length)                               \
    {                                                                                                                  \
        uint##BITS##_t mask = ones_##BITS(length & 0xff);                                                              \
        uint##BITS##_t field = x >> __builtin_elementwise_min(position & 0xff, (BITS) - 1U) & mask;                    \
        return field & ~(mask >> 1) ? field | ~mask : field;                                                           \
    }                                                                                                                  \
    uint##BITS##_t PTX(bfi_b##BITS)(uint##BITS##_t field, uint##BITS##_t x, uint32_t position, uint32_t length)        \
    {                                                                                                                  \
        position &= 0xff;                                                                                              \
        return position < (BITS) ? x ^ ((x ^ field << position) & ones_##BITS(length & 0xff) << position) : x;         \
    }                                                                                                                  \
    uint32_t PTX(bfind_u##BITS)(uint##BITS##_t x) { return (BITS) - 1 - __builtin_clzg(x, BITS); }                     \
    uint32_t PTX(bfind_shiftamt_u##BITS)(uint##BITS##_t x) { return __builtin_clzg(x, -1); }                           \
    uint32_t PTX(bfind_s##BITS)(int##BITS##_t x) { return PTX(bfind_u##BITS)(x < 0 ? ~x : x); }                        \
    uint32_t PTX(bfind_shiftamt_s##BITS)(int##BITS##_t x) { return PTX(bfind_shiftamt_u##BITS)(x < 0 ? ~x : x); }

FIELDS(32)
FIELDS(64)

#define LIMITED(mode, limit)                                                                                           \
    uint32_t PTX(bmsk_##mode##_b32)(uint32_t position, uint32_t length)                                                \
    {                                                                                                                  \
        return PTX(bfi_b32)(UINT32_MAX, 0, limit(position), limit(length));                                            \
    }                                                                                                                  \
    uint32_t PTX(szext_##mode##_u32)(uint32_t x, uint32_t length) { return PTX(bfe_u32)(x, 0, limit(length)); }        \
    uint32_t PTX(szext_##mode##_s32)(int32_t x, uint32_t length) { return PTX(bfe_s32)(x, 0, limit(length)); }

static uint32_t clamped(uint32_t count) { return count < 32 ? count : 32; }
static uint32_t wrapped(uint32_t count) { return count % 32; }

LIMITED(clamp, clamped)
LIMITED(wrap, wrapped)

uint32_t PTX(shf_l_clamp_b32)(uint32_t low, uint32_t high, uint32_t shift)
{
    return shift < 32 ? __warpcc_funnel_left(low, high, shift) : low;
}

uint32_t PTX(shf_r_clamp_b32)(uint32_t low, uint32_t high, uint32_t shift)
{
    return shift < 32 ? __warpcc_funnel_right(low, high, shift) : high;
}

/* A mode is four ordinary selectors, of which the low two bits of `choice` pick one. */
#define PERMUTATION(mode, selectors)                                                                                   \
    uint32_t PTX(prmt_b32_##mode)(uint32_t low, uint32_t high, uint32_t choice)                                        \
    {                                                                                                                  \
        return __warpcc_nvvm_prmt(low, high, (uint32_t)(UINT64_C(selectors) >> 16 * (choice & 3)));                    \
    }

PERMUTATION(f4e, 0x6543543243213210)
PERMUTATION(b4e, 0x0123701267015670)
PERMUTATION(rc8, 0x3333222211110000)
PERMUTATION(ecl, 0x3333322232113210)
PERMUTATION(ecr, 0x3210221011100000)
PERMUTATION(rc16, 0x3232101032321010)

static uint32_t choose(uint32_t mask, uint32_t ones, uint32_t zeros) { return zeros ^ (mask & (ones ^ zeros)); }
static uint32_t lop1(uint32_t c, uint32_t table) { return choose(c, -(table >> 1 & 1), -(table & 1)); }
static uint32_t lop2(uint32_t b, uint32_t c, uint32_t table) { return choose(b, lop1(c, table >> 2), lop1(c, table)); }

/* The table is a constant, so most of this folds away. */
uint32_t PTX(lop3)(uint32_t a, uint32_t b, uint32_t c, uint32_t table)
{
    return choose(a, lop2(b, c, table >> 4), lop2(b, c, table));
}
