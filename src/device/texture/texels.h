/* texels.h: a GPU's arithmetic for finding texels and blending them, bit for bit. It has no branch that lanes could
 * take differently. */
#ifndef WARPCC_DEVICE_TEXELS_H
#define WARPCC_DEVICE_TEXELS_H

#include "abi/warpcc_texture.h"

#define REAL_BITS 32
#include "../maths/real.h"

/* Counts up to `count`, which is at most `most`. The loop becomes straight code, which a constant `count` trims. */
#define FOR_UNROLLED(index, count, most)                                                                               \
    _Pragma("clang loop unroll(full)") for (int index = 0; (index) < (most); (index)++) if ((index) < (int)(count))

/* The first argument of most calls from the headers. */
typedef enum { SHAPE_1D = 1, SHAPE_2D, SHAPE_3D, SHAPE_CUBE } Shape;

enum { STEPS = WARPCC_TEXEL_STEPS, CORNERS = 4, CUBE_FACES = WARPCC_CUBE_FACES };

INLINE const WarpccTexture *record_of(uint64_t handle)
{
    extern const WarpccTexture __warpcc_no_texture;
    return handle ? (const WarpccTexture *)(uintptr_t)handle : &__warpcc_no_texture; // NOLINT(*-no-int-to-ptr)
}

INLINE WarpccTextureFamily family_of(Shape shape)
{
    return shape == SHAPE_CUBE ? WARPCC_TEXTURE_CUBE : shape == SHAPE_3D ? WARPCC_TEXTURE_VOLUME : WARPCC_TEXTURE_FLAT;
}

/* A negative layer counts as a large one. */
INLINE int32_t clamp_layer(int32_t layer, int32_t count)
{
    return (int32_t)__builtin_elementwise_min((uint32_t)layer, (uint32_t)count - 1);
}

INLINE uint32_t load_channel(const char *address, uint32_t bytes)
{
    return bytes == 1   ? *(const uint8_t *)address
           : bytes == 2 ? *(const uint16_t *)address
                        : *(const uint32_t *)address;
}

/* Finding texels */

/* The distance from the texture's edge in half steps, rounded down. NaNs and subnormals count as 0. */
INLINE int32_t position_of(const WarpccTexture *texture, const WarpccAxis *axis, int32_t size, float x)
{
    x = pick(magnitude(x) >= MIN_NORMAL, x, 0);
    if (!texture->is_normalized)
        return (int32_t)down(clamp(x, -0x1p20F, 0x1p20F) * (2 * STEPS));
    x = clamp(x, -axis->limit, axis->limit);
    x = fused(toward_zero(x / 2), -2, x);
    int32_t fixed = (int32_t)down(x * (1 << WARPCC_COORDINATE_BITS)) & axis->kept_bits;
    /* The whole product would not fit a word. */
    enum { DROPPED_BITS = WARPCC_COORDINATE_BITS - 9 };
    return (fixed >> DROPPED_BITS) * size + ((fixed & ((1 << DROPPED_BITS) - 1)) * size >> DROPPED_BITS);
}

/* The first of the two texels that a filter blends. */
INLINE int32_t first_blended(int32_t position) { return (position + 1 - STEPS) >> 9; }
INLINE int32_t nearest_texel(int32_t position) { return position >> 9; }

/* Where both texels are clamped to one, the first takes all the weight. That shows in how other weights round. */
INLINE int32_t second_weight(const WarpccAxis *axis, int32_t size, int32_t position)
{
    bool is_clamped = (axis->mode == WARPCC_CLAMP) & ((uint32_t)first_blended(position) >= (uint32_t)size - 1);
    return is_clamped ? 0 : (position + 1 - STEPS) >> 1 & (STEPS - 1);
}

/* A repeating axis needs `index` to be at most one texel beyond its period. The result is always inside. */
INLINE int32_t bring_inside(const WarpccAxis *axis, int32_t size, int32_t index)
{
    int32_t last = size - 1, before_first = axis->mode == WARPCC_WRAP ? last : 0;
    index = __builtin_elementwise_min(index, (axis->mode == WARPCC_MIRROR ? size + last : INT32_MAX / 2) - index);
    return index < 0 ? before_first : index > last ? last - before_first : index;
}

INLINE bool is_on_border(const WarpccAxis *axis, int32_t size, int32_t index)
{
    return (uint32_t)index > (axis->mode == WARPCC_BORDER ? (uint32_t)size - 1 : UINT32_MAX);
}

/* Blending them */

INLINE int32_t part_of(int32_t whole, int32_t steps) { return (whole * steps + STEPS / 2) >> 8; }

/* Divides `share` among the corners of a square, x fastest, in whole steps. */
INLINE void share_out(int32_t weights[CORNERS], int32_t share, int32_t x_weight, int32_t y_weight)
{
    int32_t right = part_of(share, x_weight), left = share - right;
    weights[0] = part_of(left, STEPS - y_weight);
    weights[2] = left - weights[0];
    weights[3] = part_of(right, y_weight);
    weights[1] = right - weights[3];
}

enum { FLOAT_BLEND_DIGITS = 28 };

/* Cuts the values to the `digits` binary places that the largest one keeps, and returns their exact weighted sum.
 * A value of weight 0 plays no part, whatever it is. */
INLINE double blend_floats(const uint32_t values[CORNERS], const int32_t weights[CORNERS], int count, int digits)
{
    const uint32_t exponent_bits = to_bits(INF);
    uint32_t counted[CORNERS], largest = to_bits(MIN_NORMAL);
    FOR_UNROLLED (i, count, CORNERS) {
        counted[i] = !weights[i] ? SIGN_BIT : values[i] & exponent_bits ? values[i] : values[i] & SIGN_BIT;
        largest = __builtin_elementwise_max(largest, counted[i] & exponent_bits);
    }
    largest = __builtin_elementwise_min(largest, to_bits(0x1p127F));
    float twice_inverse = from_bits(exponent_bits - largest);
    double sum = -0.0;
    FOR_UNROLLED (i, count, CORNERS) {
        float whole = toward_zero(from_bits(counted[i]) * twice_inverse * power_of_two(digits - 2));
        sum = __builtin_elementwise_fma((double)whole, (double)weights[i], sum);
    }
    return sum * from_bits(largest) * (power_of_two(1 - digits) / STEPS);
}

/* A filter gives no subnormals, and only one NaN. */
INLINE uint32_t settle_blended_float(float result)
{
    return to_bits(magnitude(result) >= MIN_NORMAL ? result : is_nan(result) ? NOT_A_NUMBER : with_sign(0, result));
}

/* Ties round away from zero: the factor is too near 1 to move anything else. */
INLINE uint32_t round_blended_float(double sum) { return settle_blended_float((float)(sum * (1 + 0x1p-50))); }

/* Unsigned channels are blended to 16 bits. One texel alone gives the same as dividing it by its greatest value. */
INLINE uint32_t scale_unsigned(int32_t weighted_sum, uint32_t channel_bytes)
{
    return to_bits((float)part_of(weighted_sum, channel_bytes == 1 ? 257 : 1) / UINT16_MAX);
}

#endif
