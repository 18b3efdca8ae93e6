/* usual_modes.c: the texture calls that are inlined and vectorised. All arguments but the handle and the coordinates
 * are constants that follow from the call's type, so only a little of this reaches each call. The branches that remain
 * are on the texture, which is the same in all lanes. A form implies that every offset fits 31 bits. */
#include "any_mode.h"

enum { MAX_CHANNELS = 4 };

#define FOR_CHANNELS(channel, channels) FOR_UNROLLED (channel, channels, MAX_CHANNELS)
#define FOR_AXES(axis, shape) FOR_UNROLLED (axis, shape, 3)
#define FOR_TAPS(tap, shape) FOR_UNROLLED (tap, 1 << (shape), 2 * CORNERS)

/* The address of a texture reference's variable gives its handle. */
uint64_t __warpcc_nvvm_texsurf_handle_internal(const __attribute__((address_space(1))) uint64_t *variable)
{
    return *(const uint64_t *)variable;
}

/* A texel, or one coordinate of it. */
typedef struct {
    int32_t offset;
    bool is_border;
} Place;

INLINE Place join(Place a, Place b) { return (Place){a.offset + b.offset, a.is_border | b.is_border}; }

INLINE int32_t stride_of(const WarpccImage *image, int axis, uint32_t texel_bytes)
{
    return (int32_t)(axis == 0 ? texel_bytes : axis == 1 ? image->pitch : image->slice);
}

INLINE Place place_on(const WarpccTexture *texture, int axis, int32_t index, uint32_t texel_bytes)
{
    const WarpccImage *image = texture->levels;
    return (Place){bring_inside(&texture->axes[axis], image->size[axis], index) * stride_of(image, axis, texel_bytes),
                   is_on_border(&texture->axes[axis], image->size[axis], index)};
}

INLINE uint32_t float_at(const WarpccTexture *texture, Place place, uint32_t channel)
{
    uint32_t stored = load_channel(texture->levels->data + channel * sizeof(float) + place.offset, sizeof(float));
    return place.is_border ? texture->border[channel] : stored;
}

/* A texel of up to a word, in the low bits. CPUs gather whole words only; the one read here holds all of the texel. */
INLINE uint32_t small_texel_at(const WarpccImage *image, int32_t offset)
{
    offset += (int32_t)((uintptr_t)image->data & 3);
    const char *words = __builtin_align_down(image->data, 4);
    return load_channel(words + (offset & -4), 4) >> (offset & 3) * 8;
}

INLINE int32_t field_of(uint32_t texel, uint32_t channel, uint32_t channel_bytes)
{
    return (int32_t)(texel >> channel * channel_bytes * 8 & ((1U << channel_bytes * 8) - 1));
}

INLINE uint32_t scaled_texel_at(const WarpccTexture *texture, Place place, uint32_t channels)
{
    uint32_t border = 0;
    FOR_CHANNELS (channel, channels)
        border |= texture->border[channel] << channel * texture->channel_bytes * 8;
    uint32_t stored = small_texel_at(texture->levels, place.offset);
    return place.is_border ? border : stored;
}

INLINE void read_directly(const char *data, int32_t offset, uint32_t channels, uint32_t channel_bytes, uint32_t *out)
{
    if (channels > 1 && channels * channel_bytes <= 4) {
        uint32_t texel = load_channel(data + offset, channels * channel_bytes);
        FOR_CHANNELS (channel, channels)
            out[channel] = (uint32_t)field_of(texel, channel, channel_bytes);
    } else {
        FOR_CHANNELS (channel, channels)
            out[channel] = load_channel(data + channel * channel_bytes + offset, channel_bytes);
    }
}

INLINE void read_scaled(uint32_t texel, uint32_t channels, uint32_t channel_bytes, uint32_t *out)
{
    FOR_CHANNELS (channel, channels)
        out[channel] = scale_unsigned(field_of(texel, channel, channel_bytes) * STEPS, channel_bytes);
}

INLINE void sample_directly(const WarpccImage *image, Shape shape, const float at[3], int32_t offset, uint32_t channels,
                            uint32_t channel_bytes, uint32_t *out)
{
    FOR_AXES (axis, shape) {
        float inside = at_most(pick(at[axis] > 0, at[axis], 0), (float)(image->size[axis] - 1));
        offset += (int32_t)inside * stride_of(image, axis, channels * channel_bytes);
    }
    read_directly(image->data, offset, channels, channel_bytes, out);
}

/* The two, four or eight texels of a filter, x fastest. */
typedef struct {
    Place places[2 * CORNERS];
    int32_t weights[2 * CORNERS];
} Taps;

INLINE Taps taps_of(const WarpccTexture *texture, Shape shape, const int32_t positions[3], Place layer,
                    uint32_t texel_bytes)
{
    Taps taps = {{layer}};
    int32_t weights[3] = {0};
    FOR_AXES (axis, shape) {
        Place near = place_on(texture, axis, first_blended(positions[axis]), texel_bytes);
        Place far = place_on(texture, axis, first_blended(positions[axis]) + 1, texel_bytes);
        weights[axis] = second_weight(&texture->axes[axis], texture->levels->size[axis], positions[axis]);
        FOR_TAPS (tap, axis) {
            taps.places[tap + (1 << axis)] = join(taps.places[tap], far);
            taps.places[tap] = join(taps.places[tap], near);
        }
    }
    share_out(taps.weights, STEPS - weights[2], weights[0], weights[1]);
    share_out(taps.weights + CORNERS, weights[2], weights[0], weights[1]);
    return taps;
}

INLINE void filter_floats(const WarpccTexture *texture, Shape shape, const Taps *taps, uint32_t channels, uint32_t *out)
{
    /* One copy of the code serves all channels, whose results move up through variables. */
    uint32_t results[MAX_CHANNELS] = {0}, channel = channels;
#pragma clang loop unroll(disable)
    do {
        channel--;
        uint32_t values[2 * CORNERS] = {0};
        FOR_TAPS (tap, shape)
            values[tap] = float_at(texture, taps->places[tap], channel);
        double sum = shape == SHAPE_1D ? blend_floats(values, taps->weights, 2, FLOAT_BLEND_DIGITS)
                                       : blend_floats(values, taps->weights, CORNERS, FLOAT_BLEND_DIGITS);
        if (shape == SHAPE_3D)
            sum += blend_floats(values + CORNERS, taps->weights + CORNERS, CORNERS, FLOAT_BLEND_DIGITS);
        results[3] = results[2];
        results[2] = results[1];
        results[1] = results[0];
        results[0] = round_blended_float(sum);
    } while (channel);
    FOR_CHANNELS (each, channels)
        out[each] = results[each];
}

INLINE void filter_scaled(const WarpccTexture *texture, Shape shape, const Taps *taps, uint32_t channels, uint32_t *out)
{
    int32_t sums[MAX_CHANNELS] = {0};
    FOR_TAPS (tap, shape) {
        uint32_t texel = scaled_texel_at(texture, taps->places[tap], channels);
        FOR_CHANNELS (channel, channels)
            sums[channel] += field_of(texel, channel, texture->channel_bytes) * taps->weights[tap];
    }
    FOR_CHANNELS (channel, channels)
        out[channel] = scale_unsigned(sums[channel], texture->channel_bytes);
}

/* For floats or scaled integers, in any address mode. */
INLINE void sample_reals(const WarpccTexture *texture, Shape shape, const float at[3], Place place, uint32_t channels,
                         bool is_scaled, uint32_t *out)
{
    uint32_t texel_bytes = channels * texture->channel_bytes;
    int32_t positions[3] = {0};
    FOR_AXES (axis, shape)
        positions[axis] = position_of(texture, &texture->axes[axis], texture->levels->size[axis], at[axis]);
    /* Many programs filter, and then read only at the centres of texels. */
    int32_t any_weight = 0;
    FOR_AXES (axis, shape)
        any_weight |= second_weight(&texture->axes[axis], texture->levels->size[axis], positions[axis]);
    if (texture->filters && any_weight) {
        Taps taps = taps_of(texture, shape, positions, place, texel_bytes);
        if (is_scaled)
            filter_scaled(texture, shape, &taps, channels, out);
        else
            filter_floats(texture, shape, &taps, channels, out);
        return;
    }
    FOR_AXES (axis, shape)
        place = join(place, place_on(texture, axis, nearest_texel(positions[axis]), texel_bytes));
    if (is_scaled) {
        read_scaled(scaled_texel_at(texture, place, channels), channels, texture->channel_bytes, out);
        return;
    }
    FOR_CHANNELS (channel, channels) {
        uint32_t stored = float_at(texture, place, channel);
        out[channel] = texture->filters ? settle_blended_float(from_bits(stored)) : stored;
    }
}

/* `channels` and `channel_bytes` describe the type that is returned. The flags tell what else it may have been made
 * from, besides texels of that very type. */
void __warpcc_sample(Shape shape, uint64_t handle, float x, float y, float z, int32_t layer, uint32_t channels,
                     uint32_t channel_bytes, bool may_be_floats, bool may_be_scaled, uint32_t *out)
{
    const WarpccTexture *texture = record_of(handle);
    const WarpccImage *image = texture->levels;
    const float at[3] = {x, y, z};
    uint32_t form = warpcc_texture_form(family_of(shape), channels, channel_bytes);
    bool is_scaled = may_be_scaled & (texture->scaled_form == form);
    bool is_real = is_scaled | (may_be_floats & (texture->floats_form == form));
    Place start = {clamp_layer(layer, image->size[2]) * (int32_t)image->slice};
    bool is_direct = (may_be_floats | !may_be_scaled) & (texture->direct_form == form);
    if (is_direct & (shape != SHAPE_CUBE))
        sample_directly(image, shape, at, start.offset, channels, channel_bytes, out);
    else if (is_real & (shape != SHAPE_CUBE) & ((shape != SHAPE_1D) | texture->is_line))
        sample_reals(texture, shape, at, start, channels, is_scaled | !may_be_floats, out);
    else
        FOR_CHANNELS (channel, channels)
            out[channel] = __warpcc_sample_channel(shape, handle, x, y, z, layer, 0, channel);
}

void __warpcc_fetch(uint64_t handle, int32_t index, uint32_t channels, uint32_t channel_bytes, bool is_scaled,
                    uint32_t *out)
{
    const WarpccTexture *texture = record_of(handle);
    const WarpccImage *image = texture->levels;
    if ((is_scaled ? texture->scaled_form : texture->direct_form) !=
        warpcc_texture_form(WARPCC_TEXTURE_MEMORY, channels, channel_bytes)) {
        FOR_CHANNELS (channel, channels)
            out[channel] = __warpcc_fetch_channel(handle, index, channel);
    } else if ((uint32_t)index >= (uint32_t)image->size[0]) {
        FOR_CHANNELS (channel, channels)
            out[channel] = 0;
    } else if (is_scaled) {
        uint32_t texel = small_texel_at(image, index * (int32_t)(channels * texture->channel_bytes));
        read_scaled(texel, channels, texture->channel_bytes, out);
    } else {
        read_directly(image->data, index * (int32_t)(channels * channel_bytes), channels, channel_bytes, out);
    }
}
