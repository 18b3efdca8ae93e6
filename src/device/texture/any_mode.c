#include "any_mode.h"

#include "cube.h"

#include "abi/warpcc_srgb.h"

const WarpccTexture __warpcc_no_texture = {0};

enum { HALF_DIGITS = 11, HALF_BLEND_DIGITS = 15, SRGB_BLEND_DIGITS = 8 };

/* What is being read, once a cube's direction has become a place on a face. */
typedef struct {
    const WarpccTexture *texture;
    uint32_t channel;
    float at[3];
    int32_t layer;
} Request;

/* Channels */

static uint32_t stored_channel(const Request *request, const WarpccImage *image, int32_t x, int32_t y, int32_t z)
{
    const WarpccTexture *texture = request->texture;
    size_t in_row = ((size_t)x * texture->channels + request->channel) * texture->channel_bytes;
    return load_channel(image->data + (size_t)z * image->slice + (size_t)y * image->pitch + in_row,
                        texture->channel_bytes);
}

static bool is_srgb(const Request *request) { return request->channel < request->texture->srgb_channels; }

/* Makes a stored channel a float or an integer of 32 bits. */
static uint32_t widen(const Request *request, uint32_t stored)
{
    const WarpccTexture *texture = request->texture;
    uint32_t spare_bits = 32 - 8 * texture->channel_bytes;
    if (is_srgb(request))
        return to_bits(warpcc_srgb_to_linear(stored));
    if (texture->channel_kind == WARPCC_CHANNEL_SIGNED)
        return (uint32_t)((int32_t)(stored << spare_bits) >> spare_bits);
    if (texture->channel_kind == WARPCC_CHANNEL_UNSIGNED || !spare_bits)
        return stored;
    uint32_t sign = stored >> 15 << 31, rest = stored & 0x7fff;
    return sign | (rest >= 0x7c00  ? rest << 13 | to_bits(INF)
                   : rest >= 0x400 ? (rest << 13) + ((BIAS - 15) << FRACTION_BITS)
                                   : to_bits((float)rest * 0x1p-24F));
}

/* What a call returns for one texel that is not blended. */
static uint32_t unblended(const Request *request, uint32_t wide)
{
    const WarpccTexture *texture = request->texture;
    if (!texture->is_scaled || is_srgb(request))
        return wide;
    if (texture->channel_kind == WARPCC_CHANNEL_UNSIGNED)
        return scale_unsigned((int32_t)wide * STEPS, texture->channel_bytes);
    return to_bits(at_least((float)(int32_t)wide / (texture->channel_bytes == 1 ? INT8_MAX : INT16_MAX), -1));
}

/* Ties round away from zero. */
static uint32_t round_blended_half(double sum)
{
    float rough = (float)sum;
    if (!is_finite(rough))
        return is_nan(rough) ? 0x7fffe000 : to_bits(rough);
    double unit = at_least(from_bits(to_bits(rough) & to_bits(INF)), 0x1p-14F) * power_of_two(1 - HALF_DIGITS);
    return to_bits((float)(__builtin_elementwise_rint(sum / unit * (1 + 0x1p-50)) * unit));
}

static uint32_t scale_signed(int32_t weighted_sum, uint32_t channel_bytes)
{
    int32_t scaled = channel_bytes == 1 ? weighted_sum + (((weighted_sum >> 4) + (weighted_sum >> 12) + 4) >> 3)
                                        : part_of(weighted_sum, 1);
    return to_bits(at_least((float)scaled / INT16_MAX, -1));
}

static bool blends_floats(const Request *request)
{
    return request->texture->channel_kind == WARPCC_CHANNEL_FLOAT || is_srgb(request);
}

static double blend(const Request *request, const uint32_t values[CORNERS], const int32_t weights[CORNERS])
{
    if (blends_floats(request)) {
        static const int8_t digits[] = {[1] = SRGB_BLEND_DIGITS, [2] = HALF_BLEND_DIGITS, [4] = FLOAT_BLEND_DIGITS};
        return blend_floats(values, weights, CORNERS, digits[request->texture->channel_bytes]);
    }
    int32_t sum = 0;
    for (int i = 0; i < CORNERS; i++)
        sum += (int32_t)values[i] * weights[i];
    return sum;
}

static uint32_t finish_blend(const Request *request, double sum)
{
    const WarpccTexture *texture = request->texture;
    if (blends_floats(request))
        return texture->channel_bytes == 4 ? round_blended_float(sum) : round_blended_half(sum);
    return texture->channel_kind == WARPCC_CHANNEL_UNSIGNED ? scale_unsigned((int32_t)sum, texture->channel_bytes)
                                                            : scale_signed((int32_t)sum, texture->channel_bytes);
}

/* Texels */

/* The first texel on each axis of one level, and the weight of the next. */
typedef struct {
    const WarpccImage *image;
    int32_t first[3], weight[3];
} Footprint;

static Footprint footprint_of(const Request *request, int32_t level, bool blends)
{
    const WarpccTexture *texture = request->texture;
    Footprint footprint = {&texture->levels[level], {0, 0, request->layer}};
    for (int axis = 0; axis < warpcc_texture_axes(texture); axis++) {
        WarpccAxis modes = texture->axes[axis];
        int32_t size = footprint.image->size[axis], position = position_of(texture, &modes, size, request->at[axis]);
        footprint.first[axis] = blends ? first_blended(position) : nearest_texel(position);
        footprint.weight[axis] = blends ? second_weight(&modes, size, position) : 0;
    }
    return footprint;
}

static bool is_outside(const WarpccImage *image, int32_t index) { return index < 0 || index >= image->size[0]; }

static void cross_seam(const WarpccImage *image, int32_t index[3])
{
    float size = (float)image->size[0];
    int32_t face = index[2] % CUBE_FACES;
    CubePlace place = cube_fold((CubePlace){face, ((float)index[0] + 0.5F) / size, ((float)index[1] + 0.5F) / size});
    index[0] = (int32_t)(place.s * size);
    index[1] = (int32_t)(place.t * size);
    index[2] += place.face - face;
}

/* `corner` has one bit for each axis. */
static uint32_t read_corner(const Request *request, const Footprint *footprint, int corner)
{
    const WarpccTexture *texture = request->texture;
    const WarpccImage *image = footprint->image;
    int32_t index[3];
    for (int axis = 0; axis < 3; axis++)
        index[axis] = footprint->first[axis] + (corner >> axis & 1);
    if (texture->is_seamless && (is_outside(image, index[0]) || is_outside(image, index[1])))
        cross_seam(image, index);
    for (int axis = 0; axis < warpcc_texture_axes(texture); axis++) {
        if (is_on_border(&texture->axes[axis], image->size[axis], index[axis]))
            return widen(request, texture->border[request->channel]);
        index[axis] = bring_inside(&texture->axes[axis], image->size[axis], index[axis]);
    }
    return widen(request, stored_channel(request, image, index[0], index[1], index[2]));
}

/* Only three texels meet at the corner of a cube, and they share the weight of the fourth. */
static void share_missing_corner(const Footprint *footprint, int32_t weights[CORNERS])
{
    for (int corner = 0; corner < CORNERS; corner++) {
        if (!is_outside(footprint->image, footprint->first[0] + corner % 2) ||
            !is_outside(footprint->image, footprint->first[1] + corner / 2))
            continue;
        int32_t third = (weights[corner] + 1) / 3;
        weights[corner ^ 1] += third;
        weights[corner ^ 2] += third;
        weights[corner ^ 3] += weights[corner] - 2 * third;
        weights[corner] = 0;
    }
}

static double blend_level(const Request *request, int32_t level, int32_t share)
{
    Footprint footprint = footprint_of(request, level, request->texture->filters);
    int32_t far_share = share - part_of(share, STEPS - footprint.weight[2]);
    double sum = -0.0;
    for (int slice = 0; slice < (far_share ? 2 : 1); slice++) {
        uint32_t values[CORNERS];
        int32_t weights[CORNERS];
        share_out(weights, slice ? far_share : share - far_share, footprint.weight[0], footprint.weight[1]);
        if (request->texture->is_seamless)
            share_missing_corner(&footprint, weights);
        for (int corner = 0; corner < CORNERS; corner++)
            values[corner] = weights[corner] ? read_corner(request, &footprint, slice * CORNERS + corner) : 0;
        sum += blend(request, values, weights);
    }
    return sum;
}

/* Calls */

uint32_t __warpcc_fetch_channel(uint64_t handle, int32_t index, uint32_t channel)
{
    const WarpccTexture *texture = record_of(handle);
    Request request = {texture, channel};
    if (texture->family != WARPCC_TEXTURE_MEMORY || channel >= texture->channels ||
        is_outside(&texture->levels[0], index))
        return 0;
    return unblended(&request, widen(&request, stored_channel(&request, &texture->levels[0], index, 0, 0)));
}

uint32_t __warpcc_sample_channel(Shape shape, uint64_t handle, float x, float y, float z, int32_t layer, int32_t level,
                                 uint32_t channel)
{
    const WarpccTexture *texture = record_of(handle);
    if (texture->family != family_of(shape) || channel >= texture->channels)
        return 0;
    int32_t layers = texture->levels[0].size[2];
    Request request = {texture, channel, {x, y, z}, clamp_layer(layer, layers)};
    if (shape == SHAPE_CUBE) {
        CubePlace place = cube_place(request.at);
        request.at[0] = place.s;
        request.at[1] = place.t;
        request.layer = clamp_layer(layer, layers / CUBE_FACES) * CUBE_FACES + place.face;
    }

    level = clamp_int(level, texture->least_level, texture->most_level);
    if (!texture->filters_levels)
        level = (level + STEPS / 2) & -STEPS;
    if (!texture->filters && !texture->filters_levels) {
        Footprint footprint = footprint_of(&request, level / STEPS, false);
        return unblended(&request, read_corner(&request, &footprint, 0));
    }
    double sum = blend_level(&request, level / STEPS, STEPS - level % STEPS);
    if (level % STEPS)
        sum += blend_level(&request, level / STEPS + 1, level % STEPS);
    return finish_blend(&request, sum);
}

/* One of the four texels that a filter would blend, in tex2Dgather's order. */
ANY_MODE uint32_t __warpcc_gather_channel(uint64_t handle, float x, float y, uint32_t channel, uint32_t which)
{
    static const int8_t corners[CORNERS] = {2, 3, 1, 0};
    Request request = {record_of(handle), channel, {x, y}};
    if (request.texture->family != WARPCC_TEXTURE_FLAT || channel >= request.texture->channels)
        return 0;
    Footprint footprint = footprint_of(&request, 0, true);
    uint32_t wide = read_corner(&request, &footprint, corners[which]);
    /* Scaled integers go through the filter's arithmetic. */
    return request.texture->is_scaled && !is_srgb(&request) ? finish_blend(&request, (int32_t)wide * STEPS)
                                                            : unblended(&request, wide);
}
