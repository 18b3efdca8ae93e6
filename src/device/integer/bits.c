/* bits.c: counting, moving and reinterpreting bits. */
#include <stdint.h>

int __nv_clz(uint32_t x) { return __builtin_clzg(x, 32); }
int __nv_clzll(uint64_t x) { return __builtin_clzg(x, 64); }
int __nv_ffs(uint32_t x) { return __builtin_ctzg(x, -1) + 1; }
int __nv_ffsll(uint64_t x) { return __builtin_ctzg(x, -1) + 1; }
int __nv_popc(uint32_t x) { return __builtin_popcountg(x); }
int __nv_popcll(uint64_t x) { return __builtin_popcountg(x); }
uint32_t __nv_brev(uint32_t x) { return __builtin_bitreverse32(x); }
uint64_t __nv_brevll(uint64_t x) { return __builtin_bitreverse64(x); }

#if !__has_builtin(__builtin_elementwise_fshl)
#define __builtin_elementwise_fshl(high, low, n) ((n) % 32 ? (high) << (n) % 32 | (low) >> (32 - (n) % 32) : (high))
#define __builtin_elementwise_fshr(high, low, n) ((n) % 32 ? (low) >> (n) % 32 | (high) << (32 - (n) % 32) : (low))
#endif

uint32_t __warpcc_funnel_left(uint32_t low, uint32_t high, uint32_t shift)
{
    return __builtin_elementwise_fshl(high, low, shift);
}

uint32_t __warpcc_funnel_right(uint32_t low, uint32_t high, uint32_t shift)
{
    return __builtin_elementwise_fshr(high, low, shift);
}

/* Each nibble of `selector` picks one of eight bytes. With its top bit set, it spreads that byte's sign instead. */
uint32_t __warpcc_nvvm_prmt(uint32_t low, uint32_t high, uint32_t selector)
{
    uint32_t result = 0;
#pragma clang loop unroll(full)
    for (int i = 0; i < 4; i++) {
        uint32_t choice = selector >> 4 * i;
        uint32_t byte = (choice & 4 ? high : low) >> 8 * (choice & 3) & 0xff;
        result |= (choice & 8 ? (byte >> 7) * 0xff : byte) << 8 * i;
    }
    return result;
}

uint32_t __nv_byte_perm(uint32_t low, uint32_t high, uint32_t selector)
{
    return __warpcc_nvvm_prmt(low, high, selector & 0x7777);
}

/* The position of the set bit that has `rank` set bits below it, or 32 if there is none. */
static uint32_t select_bit(uint32_t bits, uint32_t rank)
{
    uint32_t position = 0;
#pragma clang loop unroll(full)
    for (uint32_t step = 16; step > 0; step /= 2)
        position += (uint32_t)__nv_popc(bits & ~(~0U << (position + step))) <= rank ? step : 0;
    return rank < (uint32_t)__nv_popc(bits) ? position : 32;
}

/* The position of the `offset`th set bit from `base`, counting that one: upwards, or downwards if `offset` < 0. */
uint32_t __warpcc_nvvm_fns(uint32_t mask, uint32_t base, int32_t offset)
{
    base &= 31;
    uint32_t below = __nv_popc(mask & ~(~0U << base));
    uint32_t at_base = mask >> base & 1;
    uint32_t position = select_bit(mask, below + offset + (offset < 0 ? at_base : -(uint32_t)(offset > 0)));
    return position == 32 || (offset == 0 && !at_base) ? UINT32_MAX : position;
}

/* The bits that `mask` selects, packed at the low end. Each moves down by the number of gaps below it, one binary digit
 * of that number at a time. */
uint32_t __warpcc_compress(uint32_t bits, uint32_t mask)
{
    uint32_t gaps = ~mask << 1;
    bits &= mask;
#pragma clang loop unroll(full)
    for (int distance = 1; distance < 32; distance *= 2) {
        uint32_t odd_gaps_below = gaps;
#pragma clang loop unroll(full)
        for (int span = 1; span < 32; span *= 2)
            odd_gaps_below ^= odd_gaps_below << span;
        bits = (bits & ~odd_gaps_below) | (bits & odd_gaps_below) >> distance;
        gaps &= ~odd_gaps_below;
    }
    return bits;
}

#define REINTERPRET(name, From, To)                                                                                    \
    To name(From x)                                                                                                    \
    {                                                                                                                  \
        union {                                                                                                        \
            From from;                                                                                                 \
            To to;                                                                                                     \
        } both = {x};                                                                                                  \
        return both.to;                                                                                                \
    }

REINTERPRET(__nv_float_as_int, float, int32_t)
REINTERPRET(__nv_float_as_uint, float, uint32_t)
REINTERPRET(__nv_int_as_float, int32_t, float)
REINTERPRET(__nv_uint_as_float, uint32_t, float)
REINTERPRET(__nv_double_as_longlong, double, uint64_t)
REINTERPRET(__nv_longlong_as_double, uint64_t, double)

uint32_t __nv_double2loint(double x) { return (uint32_t)__nv_double_as_longlong(x); }
uint32_t __nv_double2hiint(double x) { return (uint32_t)(__nv_double_as_longlong(x) >> 32); }
double __nv_hiloint2double(uint32_t high, uint32_t low) { return __nv_longlong_as_double((uint64_t)high << 32 | low); }
