#include "libs/cuda/array.h"

#include "support/list.h"

#include <string.h>

static const struct {
    CUarray_format format;
    enum cudaChannelFormatKind kind;
    int bits;
} formats[] = {
    {CU_AD_FORMAT_UNSIGNED_INT8, cudaChannelFormatKindUnsigned, 8},
    {CU_AD_FORMAT_UNSIGNED_INT16, cudaChannelFormatKindUnsigned, 16},
    {CU_AD_FORMAT_UNSIGNED_INT32, cudaChannelFormatKindUnsigned, 32},
    {CU_AD_FORMAT_SIGNED_INT8, cudaChannelFormatKindSigned, 8},
    {CU_AD_FORMAT_SIGNED_INT16, cudaChannelFormatKindSigned, 16},
    {CU_AD_FORMAT_SIGNED_INT32, cudaChannelFormatKindSigned, 32},
    {CU_AD_FORMAT_HALF, cudaChannelFormatKindFloat, 16},
    {CU_AD_FORMAT_FLOAT, cudaChannelFormatKindFloat, 32},
};

Status array_channels(struct cudaChannelFormatDesc *channels, CUarray_format format, unsigned count)
{
    REQUIRE_VALID(count == 1 || count == 2 || count == 4);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        int bits = formats[i].bits, last = count == 4 ? bits : 0;
        if (formats[i].format == format)
            return ANSWER(channels, cudaCreateChannelDesc(bits, count > 1 ? bits : 0, last, last, formats[i].kind));
    }
    return CUDA_ERROR_INVALID_VALUE;
}

static Status format_of(CUarray_format *format, unsigned *count, struct cudaChannelFormatDesc channels)
{
    *count = 1 + (channels.y > 0) + (channels.z > 0) + (channels.w > 0);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].kind == channels.f && formats[i].bits == channels.x)
            return ANSWER(format, formats[i].format);
    return CUDA_ERROR_NOT_SUPPORTED;
}

/* Arrays */

static struct cudaExtent extent_of(const CUDA_ARRAY3D_DESCRIPTOR *shape)
{
    return (struct cudaExtent){shape->Width, shape->Height, shape->Depth};
}

Status array_create(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *shape)
{
    struct cudaChannelFormatDesc channels;
    REQUIRE_VALID(shape && shape->Width);
    CHECK(array_channels(&channels, shape->Format, shape->NumChannels));
    return (Status)cudaMalloc3DArray(SAME(array), &channels, extent_of(shape), shape->Flags);
}

Status array_create_mipmap(CUmipmappedArray *mipmap, const CUDA_ARRAY3D_DESCRIPTOR *shape, unsigned levels)
{
    struct cudaChannelFormatDesc channels;
    REQUIRE_VALID(shape && shape->Width);
    CHECK(array_channels(&channels, shape->Format, shape->NumChannels));
    return (Status)cudaMallocMipmappedArray(SAME(mipmap), &channels, extent_of(shape), levels, shape->Flags);
}

Status array_describe(CUDA_ARRAY3D_DESCRIPTOR *shape, CUarray array)
{
    struct cudaChannelFormatDesc channels;
    struct cudaExtent extent;
    unsigned flags;
    REQUIRE_VALID(shape);
    CHECK(cudaArrayGetInfo(&channels, &extent, &flags, SAME(array)));
    *shape = (CUDA_ARRAY3D_DESCRIPTOR){extent.width, extent.height, extent.depth, CU_AD_FORMAT_FLOAT, .Flags = flags};
    return format_of(&shape->Format, &shape->NumChannels, channels);
}

Status array_describe_2d(CUDA_ARRAY_DESCRIPTOR *shape, CUarray array)
{
    CUDA_ARRAY3D_DESCRIPTOR whole;
    CHECK(array_describe(&whole, array));
    REQUIRE_VALID(!whole.Depth);
    return ANSWER(shape, ((CUDA_ARRAY_DESCRIPTOR){whole.Width, whole.Height, whole.Format, whole.NumChannels}));
}

Status array_element_bytes(size_t *bytes, CUarray array)
{
    struct cudaChannelFormatDesc channels;
    CHECK(cudaGetChannelDesc(&channels, SAME(array)));
    return ANSWER(bytes, (size_t)(channels.x + channels.y + channels.z + channels.w) / 8);
}

/* Textures. Both APIs describe one over an array alike. */

Status texture_translate_resource(struct cudaResourceDesc *translated, struct cudaChannelFormatDesc *channels,
                                  const CUDA_RESOURCE_DESC *resource)
{
    REQUIRE_VALID(resource && resource->resType <= CU_RESOURCE_TYPE_PITCH2D);
    memcpy(translated, resource, sizeof *translated);
    if (resource->resType == CU_RESOURCE_TYPE_LINEAR) {
        CHECK(array_channels(channels, resource->res.linear.format, resource->res.linear.numChannels));
        translated->res.linear.desc = *channels;
        translated->res.linear.sizeInBytes = resource->res.linear.sizeInBytes;
    } else if (resource->resType == CU_RESOURCE_TYPE_PITCH2D) {
        CHECK(array_channels(channels, resource->res.pitch2D.format, resource->res.pitch2D.numChannels));
        translated->res.pitch2D.desc = *channels;
        translated->res.pitch2D.width = resource->res.pitch2D.width;
        translated->res.pitch2D.height = resource->res.pitch2D.height;
        translated->res.pitch2D.pitchInBytes = resource->res.pitch2D.pitchInBytes;
    } else {
        cudaArray_t array = translated->res.array.array;
        if (resource->resType == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY)
            CHECK(cudaGetMipmappedArrayLevel(&array, translated->res.mipmap.mipmap, 0));
        CHECK(cudaGetChannelDesc(channels, array));
    }
    return CUDA_SUCCESS;
}

Status texture_resource(CUDA_RESOURCE_DESC *resource, cudaError_t (*ask)(struct cudaResourceDesc *, CUtexObject),
                        CUtexObject object)
{
    struct cudaResourceDesc known;
    REQUIRE_VALID(resource);
    CHECK(ask(&known, object));
    memcpy(resource, &known, sizeof known);
    if (known.resType == cudaResourceTypeLinear) {
        resource->res.linear.sizeInBytes = known.res.linear.sizeInBytes;
        return format_of(&resource->res.linear.format, &resource->res.linear.numChannels, known.res.linear.desc);
    }
    if (known.resType == cudaResourceTypePitch2D) {
        resource->res.pitch2D.width = known.res.pitch2D.width;
        resource->res.pitch2D.height = known.res.pitch2D.height;
        resource->res.pitch2D.pitchInBytes = known.res.pitch2D.pitchInBytes;
        return format_of(&resource->res.pitch2D.format, &resource->res.pitch2D.numChannels, known.res.pitch2D.desc);
    }
    return CUDA_SUCCESS;
}

#define MODES_ALIKE(from)                                                                                              \
    .addressMode = {ENUM((from).addressMode[0]), ENUM((from).addressMode[1]), ENUM((from).addressMode[2])},            \
    .filterMode = ENUM((from).filterMode), .mipmapFilterMode = ENUM((from).mipmapFilterMode),                          \
    .maxAnisotropy = (from).maxAnisotropy, .mipmapLevelBias = (from).mipmapLevelBias,                                  \
    .minMipmapLevelClamp = (from).minMipmapLevelClamp, .maxMipmapLevelClamp = (from).maxMipmapLevelClamp,              \
    .borderColor = {(from).borderColor[0], (from).borderColor[1], (from).borderColor[2], (from).borderColor[3]}

struct cudaTextureDesc texture_translate_modes(const CUDA_TEXTURE_DESC *modes, struct cudaChannelFormatDesc channels)
{
    bool is_scaled =
        !(modes->flags & CU_TRSF_READ_AS_INTEGER) && channels.f != cudaChannelFormatKindFloat && channels.x < 32;
    return (struct cudaTextureDesc){
        MODES_ALIKE(*modes),
        .readMode = is_scaled ? cudaReadModeNormalizedFloat : cudaReadModeElementType,
        .sRGB = (modes->flags & CU_TRSF_SRGB) != 0,
        .normalizedCoords = (modes->flags & CU_TRSF_NORMALIZED_COORDINATES) != 0,
        .disableTrilinearOptimization = (modes->flags & CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION) != 0,
        .seamlessCubemap = (modes->flags & CU_TRSF_SEAMLESS_CUBEMAP) != 0,
    };
}

Status texture_modes(CUDA_TEXTURE_DESC *modes, CUtexObject texture)
{
    struct cudaTextureDesc known;
    CHECK(cudaGetTextureObjectTextureDesc(&known, texture));
    unsigned flags = (known.readMode == cudaReadModeElementType ? CU_TRSF_READ_AS_INTEGER : 0) |
                     (known.sRGB ? CU_TRSF_SRGB : 0) | (known.normalizedCoords ? CU_TRSF_NORMALIZED_COORDINATES : 0) |
                     (known.disableTrilinearOptimization ? CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION : 0) |
                     (known.seamlessCubemap ? CU_TRSF_SEAMLESS_CUBEMAP : 0);
    return ANSWER(modes, ((CUDA_TEXTURE_DESC){MODES_ALIKE(known), .flags = flags}));
}

Status texture_create(CUtexObject *texture, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *modes,
                      const CUDA_RESOURCE_VIEW_DESC *view)
{
    struct cudaResourceDesc translated;
    struct cudaChannelFormatDesc channels;
    REQUIRE_VALID(modes);
    CHECK(texture_translate_resource(&translated, &channels, resource));
    struct cudaTextureDesc sampling = texture_translate_modes(modes, channels);
    return (Status)cudaCreateTextureObject(texture, &translated, &sampling, SAME(view));
}
