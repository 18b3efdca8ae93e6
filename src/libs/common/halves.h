/* halves.h: floats to and from their 16-bit formats, rounding to nearest even as a GPU does.
 * _Float16 is faster where the CPU converts it, but needs helpers that not every target's linker has. */
#ifndef WARPCC_LIBS_HALVES_H
#define WARPCC_LIBS_HALVES_H

#include <stdint.h>
#include <string.h>

enum { NARROW_NAN = 0x7fff, HALF_INFINITY = 0x7c00, HALF_SIGN = 0x8000, HALF_DROPPED_BITS = 13 };

static inline float float_of_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t bits_of_float(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline uint32_t round_off_bits(uint32_t bits, int dropped)
{
    return (bits + (1U << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped;
}

static inline float float_of_bfloat(uint16_t bits) { return float_of_bits((uint32_t)bits << 16); }

static inline uint16_t bfloat_of_float(float value)
{
    return __builtin_isnan(value) ? NARROW_NAN : round_off_bits(bits_of_float(value), 16);
}

static inline float float_of_half(uint16_t bits)
{
    uint32_t size = bits & ~HALF_SIGN;
    float value = size >= HALF_INFINITY ? float_of_bits(size << HALF_DROPPED_BITS | bits_of_float(__builtin_inff()))
                                        : float_of_bits(size << HALF_DROPPED_BITS) * 0x1p112F;
    return bits & HALF_SIGN ? -value : value;
}

static inline uint16_t half_of_float(float value)
{
    float size = __builtin_fabsf(value);
    uint32_t sign = bits_of_float(value) >> 16 & HALF_SIGN;
    if (!(size < 0x1p16F))
        return __builtin_isnan(value) ? NARROW_NAN : sign | HALF_INFINITY;
    if (size < 0x1p-14F) /* The last place of 0.5 is that of a subnormal half. */
        return sign | (bits_of_float(size + 0.5F) - bits_of_float(0.5F));
    return sign | round_off_bits(bits_of_float(size * 0x1p-112F), HALF_DROPPED_BITS);
}

#endif
