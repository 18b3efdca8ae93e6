#include "runtime/texture/record.h"

#include "abi/warpcc_srgb.h"
#include "runtime/memory/ranges.h"
#include "runtime/texture/array.h"

#include <string.h>

/* Where the texels are */

static void set_format(Layout *layout, Format format)
{
    layout->texture.channel_kind = format.kind;
    layout->texture.channels = format.channels;
    layout->texture.channel_bytes = format.channel_bytes;
    layout->must_be_scaled = format.must_be_scaled;
}

static size_t texel_bytes(const WarpccTexture *texture) { return (size_t)texture->channels * texture->channel_bytes; }

static void set_image(WarpccImage *image, void *data, size_t pitch, size_t width, size_t height)
{
    image->data = data;
    image->pitch = pitch;
    image->slice = pitch * height;
    image->size[0] = (int32_t)width;
    image->size[1] = (int32_t)height;
    image->size[2] = 1;
}

/* `room` is what lies between `data` and the end of its allocation. */
static cudaError_t lay_out_memory(Layout *layout, size_t *room, const void *data,
                                  const struct cudaChannelFormatDesc *description)
{
    Format format;
    Range range;
    CHECK(format_of_channels(&format, description));
    REQUIRE_VALID(ranges_find(data, 1, &range) && (uintptr_t)data % format_bytes(format) == 0);
    set_format(layout, format);
    layout->texture.level_count = 1;
    *room = range.size - (size_t)((const char *)data - range.start);
    return cudaSuccess;
}

static cudaError_t lay_out_linear(Layout *layout, const struct cudaResourceDesc *resource)
{
    size_t room;
    CHECK(lay_out_memory(layout, &room, resource->res.linear.devPtr, &resource->res.linear.desc));
    size_t bytes = texel_bytes(&layout->texture);
    size_t count = least(least(resource->res.linear.sizeInBytes, room) / bytes, INT32_MAX);
    layout->texture.family = WARPCC_TEXTURE_MEMORY;
    set_image(layout->texture.levels, resource->res.linear.devPtr, count * bytes, count, 1);
    return cudaSuccess;
}

static cudaError_t lay_out_pitched(Layout *layout, const struct cudaResourceDesc *resource)
{
    size_t room, pitch = resource->res.pitch2D.pitchInBytes;
    size_t width = resource->res.pitch2D.width, height = resource->res.pitch2D.height;
    struct cudaDeviceProp limits;
    CHECK(cudaGetDeviceProperties(&limits, device_current()->ordinal));
    CHECK(lay_out_memory(layout, &room, resource->res.pitch2D.devPtr, &resource->res.pitch2D.desc));
    REQUIRE_VALID(width <= (size_t)limits.maxTexture2DLinear[0] && height <= (size_t)limits.maxTexture2DLinear[1] &&
                  pitch <= (size_t)limits.maxTexture2DLinear[2] && pitch % limits.texturePitchAlignment == 0);
    layout->texture.family = width && height ? WARPCC_TEXTURE_FLAT : WARPCC_TEXTURE_NONE;
    set_image(layout->texture.levels, resource->res.pitch2D.devPtr, pitch, width, height);
    return cudaSuccess;
}

static cudaError_t apply_view(Layout *layout, const Array *array, const struct cudaResourceViewDesc *view)
{
    WarpccTexture *texture = &layout->texture;
    Format format;
    CHECK(format_of_view(&format, view->format));
    REQUIRE_VALID(format_bytes(format) == texel_bytes(texture) && view->width == array->extent.width &&
                  view->height == array->extent.height && view->depth == array->extent.depth);
    REQUIRE_VALID(view->firstMipmapLevel <= view->lastMipmapLevel && view->lastMipmapLevel < texture->level_count);
    set_format(layout, format);
    texture->level_count = view->lastMipmapLevel - view->firstMipmapLevel + 1;
    memmove(texture->levels, texture->levels + view->firstMipmapLevel, texture->level_count * sizeof(WarpccImage));
    if (!(array->flags & cudaArrayLayered))
        return cudaSuccess;

    size_t faces = texture->family == WARPCC_TEXTURE_CUBE ? WARPCC_CUBE_FACES : 1;
    REQUIRE_VALID(view->firstLayer <= view->lastLayer && view->lastLayer < array->extent.depth / faces);
    for (WarpccImage *image = texture->levels; image < texture->levels + texture->level_count; image++) {
        image->data += view->firstLayer * faces * image->slice;
        image->size[2] = (int32_t)((view->lastLayer - view->firstLayer + 1) * faces);
    }
    return cudaSuccess;
}

static cudaError_t lay_out_arrays(Layout *layout, Array *const *levels, uint32_t count,
                                  const struct cudaResourceViewDesc *view)
{
    const Array *first = levels[0];
    WarpccTexture *texture = &layout->texture;
    bool is_layered = first->flags & cudaArrayLayered;
    set_format(layout, first->format);
    texture->family = first->flags & cudaArrayCubemap      ? WARPCC_TEXTURE_CUBE
                      : first->extent.depth && !is_layered ? WARPCC_TEXTURE_VOLUME
                                                           : WARPCC_TEXTURE_FLAT;
    texture->level_count = count;
    for (uint32_t i = 0; i < count; i++)
        texture->levels[i] = levels[i]->image;
    layout->is_layered_line = is_layered && !first->extent.height;
    return view ? apply_view(layout, first, view) : cudaSuccess;
}

cudaError_t record_lay_out(Layout *layout, const struct cudaResourceDesc *resource,
                           const struct cudaResourceViewDesc *view)
{
    memset(layout, 0, sizeof *layout);
    switch (resource->resType) {
    case cudaResourceTypeLinear: return lay_out_linear(layout, resource);
    case cudaResourceTypePitch2D: return lay_out_pitched(layout, resource);
    case cudaResourceTypeArray:
        CHECK(array_check(resource->res.array.array));
        return lay_out_arrays(layout, &resource->res.array.array, 1, view);
    case cudaResourceTypeMipmappedArray:
        CHECK(array_check_mipmap(resource->res.mipmap.mipmap));
        layout->is_mipmap = true;
        return lay_out_arrays(layout, resource->res.mipmap.mipmap->levels, resource->res.mipmap.mipmap->level_count,
                              view);
    default: return api_result(cudaErrorInvalidValue);
    }
}

/* How they are sampled */

static bool can_scale(const WarpccTexture *texture)
{
    return texture->channel_kind != WARPCC_CHANNEL_FLOAT && texture->channel_bytes < 4;
}

static bool can_filter(const WarpccTexture *texture, const struct cudaTextureDesc *modes)
{
    return texture->channel_kind == WARPCC_CHANNEL_FLOAT ||
           (modes->readMode == cudaReadModeNormalizedFloat && can_scale(texture));
}

cudaError_t record_check_modes(const Layout *layout, const struct cudaTextureDesc *modes)
{
    for (int axis = 0; axis < warpcc_texture_axes(&layout->texture); axis++)
        REQUIRE_VALID((unsigned)modes->addressMode[axis] <= cudaAddressModeBorder ||
                      (axis && layout->texture.levels->size[axis] <= 1));
    REQUIRE_VALID((unsigned)modes->filterMode <= cudaFilterModeLinear &&
                  (unsigned)modes->mipmapFilterMode <= cudaFilterModeLinear);
    REQUIRE(modes->filterMode != cudaFilterModeLinear || can_filter(&layout->texture, modes),
            cudaErrorInvalidFilterSetting);
    REQUIRE(modes->readMode == cudaReadModeNormalizedFloat ? can_scale(&layout->texture) : !layout->must_be_scaled,
            cudaErrorInvalidNormSetting);
    REQUIRE_VALID(!modes->seamlessCubemap || layout->texture.family == WARPCC_TEXTURE_CUBE);
    return cudaSuccess;
}

/* A NaN gives `low`. */
static float held_within(float value, float low, float high) { return value > high ? high : value > low ? value : low; }

static uint32_t float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Rounds towards zero. */
static uint32_t half_bits(float value)
{
    uint32_t sign = float_bits(value) >> 31 << 15, rest = float_bits(value) & INT32_MAX;
    if (rest >= 0x7f800000)
        return sign | (rest > 0x7f800000 ? 0x7fff : 0x7c00);
    if (rest < float_bits(0x1p-14F))
        return sign | (uint32_t)((sign ? -value : value) * 0x1p24F);
    return sign | (uint32_t)least((rest - float_bits(0x1p-15F)) >> 13, 0x7bff);
}

static uint32_t srgb_code(float value)
{
    uint32_t code = 0;
    while (code < UINT8_MAX && value > (warpcc_srgb_to_linear(code) + warpcc_srgb_to_linear(code + 1)) / 2)
        code++;
    return code;
}

/* Integers that are not scaled take the low bits of the float. */
static uint32_t border_channel(const WarpccTexture *texture, uint32_t channel, float value)
{
    uint32_t bits = 8 * texture->channel_bytes, mask = UINT32_MAX >> (32 - bits);
    if (texture->channel_kind == WARPCC_CHANNEL_FLOAT && bits == 16)
        return half_bits(value);
    if (!texture->is_scaled)
        return float_bits(value) & mask;
    if (channel < texture->srgb_channels)
        return srgb_code(value);
    /* The value is first cut to four bits more than the channel has. */
    bool is_signed = texture->channel_kind == WARPCC_CHANNEL_SIGNED;
    int64_t one = INT64_C(16) << bits, fixed = (int64_t)(held_within(value, is_signed ? -1 : 0, 1) * (float)one);
    return (uint32_t)((fixed * (mask >> is_signed) + (fixed < 0 ? -one : one) / 2) / one) & mask;
}

/* The smaller a texture, the less precise its normalised coordinates. */
static int32_t precise_bits(const WarpccTexture *texture)
{
    int32_t longest = 0;
    for (int axis = 0; axis < warpcc_texture_axes(texture); axis++)
        longest = texture->levels->size[axis] > longest ? texture->levels->size[axis] : longest;
    return longest <= 8192 ? ~3 : longest <= 65536 ? ~1 : ~0;
}

static WarpccAxis axis_of(const WarpccTexture *texture, enum cudaTextureAddressMode wanted, bool may_repeat)
{
    WarpccAddressMode mode = (unsigned)wanted <= cudaAddressModeBorder ? (WarpccAddressMode)wanted : WARPCC_CLAMP;
    if (!may_repeat && mode != WARPCC_BORDER)
        mode = WARPCC_CLAMP;
    int32_t kept_bits = precise_bits(texture);
    if (mode == WARPCC_CLAMP || mode == WARPCC_BORDER)
        return (WarpccAxis){mode, 1.75F, kept_bits};
    int32_t period = (mode == WARPCC_MIRROR ? 2 : 1) << WARPCC_COORDINATE_BITS;
    return (WarpccAxis){mode, 0x1p24F, kept_bits & (period - 1)};
}

static int32_t level_steps(float level, float lowest, float highest)
{
    return (int32_t)(held_within(level, lowest, highest) * WARPCC_TEXEL_STEPS);
}

static void choose_forms(WarpccTexture *texture)
{
    const WarpccImage *image = texture->levels;
    if (texture->least_level || (texture->filters_levels && !texture->filters))
        return;
    if ((uint64_t)image->slice * (uint64_t)image->size[2] > INT32_MAX / 2)
        return;
    bool is_clamped = true;
    for (int axis = 0; axis < warpcc_texture_axes(texture); axis++)
        is_clamped &= texture->axes[axis].mode == WARPCC_CLAMP;
    bool is_direct =
        texture->family == WARPCC_TEXTURE_MEMORY || (is_clamped && !texture->is_normalized && !texture->filters);
    bool is_float = texture->channel_kind == WARPCC_CHANNEL_FLOAT;
    uint32_t as_floats = warpcc_texture_form(texture->family, texture->channels, sizeof(float));
    if (is_direct && !texture->is_scaled && !(is_float && texture->channel_bytes == 2))
        texture->direct_form = warpcc_texture_form(texture->family, texture->channels, texture->channel_bytes);
    if (is_float && texture->channel_bytes == sizeof(float))
        texture->floats_form = as_floats;
    if (texture->is_scaled && texture->channel_kind == WARPCC_CHANNEL_UNSIGNED && !texture->srgb_channels &&
        texel_bytes(texture) <= 4)
        texture->scaled_form = as_floats;
}

void record_write(WarpccTexture *texture, const Layout *layout, const struct cudaTextureDesc *modes)
{
    memcpy(texture, &layout->texture, sizeof *texture);
    if (texture->family == WARPCC_TEXTURE_NONE)
        return;
    bool is_cube = texture->family == WARPCC_TEXTURE_CUBE;
    texture->is_scaled = modes->readMode == cudaReadModeNormalizedFloat && can_scale(texture);
    texture->is_normalized = modes->normalizedCoords || layout->is_mipmap || is_cube;
    texture->filters = modes->filterMode == cudaFilterModeLinear && can_filter(texture, modes);
    texture->is_seamless = modes->seamlessCubemap && texture->filters;
    texture->filters_levels =
        modes->mipmapFilterMode == cudaFilterModeLinear && can_filter(texture, modes) && layout->is_mipmap;
    if (modes->sRGB && texture->is_scaled && texture->channel_kind == WARPCC_CHANNEL_UNSIGNED &&
        texture->channel_bytes == 1)
        texture->srgb_channels = texture->channels == 4 ? 3 : 1;

    for (int axis = 0; axis < 3; axis++) {
        enum cudaTextureAddressMode mode =
            axis == 1 && layout->is_layered_line ? cudaAddressModeClamp : modes->addressMode[axis];
        if (modes->seamlessCubemap) /* a filter then never finds a texel outside, but must look there */
            mode = texture->filters ? cudaAddressModeBorder : cudaAddressModeClamp;
        texture->axes[axis] = axis_of(texture, mode, modes->normalizedCoords || is_cube);
    }
    WarpccAddressMode y_mode = texture->axes[1].mode;
    texture->is_line = y_mode != WARPCC_BORDER && (y_mode != WARPCC_WRAP || texture->levels->size[1] == 1);
    for (uint32_t channel = 0; channel < texture->channels; channel++)
        texture->border[channel] = border_channel(texture, channel, modes->borderColor[channel]);

    float last_level = (float)(texture->level_count - 1);
    texture->level_bias = level_steps(modes->mipmapLevelBias, -WARPCC_MAX_MIPMAP_LEVELS, WARPCC_MAX_MIPMAP_LEVELS);
    texture->least_level = level_steps(modes->minMipmapLevelClamp, 0, last_level);
    texture->most_level = level_steps(modes->maxMipmapLevelClamp, 0, last_level);
    choose_forms(texture);
}
