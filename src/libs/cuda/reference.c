#include "libs/cuda/reference.h"

#include "libs/cuda/array.h"

struct CUtexref_st reference_unbound(bool is_in_module)
{
    return (struct CUtexref_st){
        .is_in_module = is_in_module,
        .modes.addressMode = {CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_CLAMP},
        .format = CU_AD_FORMAT_FLOAT,
        .channels = 1,
    };
}

Status reference_create(CUtexref *reference)
{
    REQUIRE_VALID(reference);
    REQUIRE(*reference = malloc(sizeof **reference), CUDA_ERROR_OUT_OF_MEMORY);
    **reference = reference_unbound(false);
    return CUDA_SUCCESS;
}

Status reference_destroy(CUtexref reference)
{
    REQUIRE_VALID(reference && !reference->is_in_module);
    free(reference);
    return CUDA_SUCCESS;
}

static cudaError_t bind_in_runtime(const struct textureReference *host, const struct cudaResourceDesc *to)
{
    switch (to->resType) {
    case cudaResourceTypeArray: return cudaBindTextureToArray(host, to->res.array.array, NULL);
    case cudaResourceTypeMipmappedArray: return cudaBindTextureToMipmappedArray(host, to->res.mipmap.mipmap, NULL);
    case cudaResourceTypeLinear:
        return cudaBindTexture(NULL, host, to->res.linear.devPtr, &to->res.linear.desc, to->res.linear.sizeInBytes);
    default:
        return cudaBindTexture2D(NULL, host, to->res.pitch2D.devPtr, &to->res.pitch2D.desc, to->res.pitch2D.width,
                                 to->res.pitch2D.height, to->res.pitch2D.pitchInBytes);
    }
}

Status reference_update(CUtexref reference)
{
    struct cudaTextureDesc modes = texture_translate_modes(&reference->modes, reference->host.channelDesc);
    reference->host = (struct textureReference){
        .normalized = modes.normalizedCoords,
        .filterMode = modes.filterMode,
        .addressMode = {modes.addressMode[0], modes.addressMode[1], modes.addressMode[2]},
        .channelDesc = reference->host.channelDesc,
        .sRGB = modes.sRGB,
        .mipmapFilterMode = modes.mipmapFilterMode,
        .mipmapLevelBias = modes.mipmapLevelBias,
        .minMipmapLevelClamp = modes.minMipmapLevelClamp,
        .maxMipmapLevelClamp = modes.maxMipmapLevelClamp,
        .__readMode = modes.readMode,
    };
    return CUDA_SUCCESS;
}

/* The modes are left out, since they may not suit the texels until the last of them is set. */
Status reference_bind(CUtexref reference, CUDA_RESOURCE_DESC resource)
{
    struct cudaResourceDesc translated;
    struct cudaChannelFormatDesc channels;
    REQUIRE_VALID(reference);
    CHECK(texture_translate_resource(&translated, &channels, &resource));
    reference->host = (struct textureReference){.channelDesc = channels};
    Status status = reference->is_in_module ? (Status)bind_in_runtime(&reference->host, &translated) : CUDA_SUCCESS;
    reference->resource = resource;
    reference->is_bound |= !status;
    return OR(reference_update(reference), status);
}

Status reference_bind_memory(size_t *offset, CUtexref reference, CUdeviceptr address, size_t size)
{
    REQUIRE_VALID(reference);
    if (offset)
        *offset = 0;
    return reference_bind(reference,
                          (CUDA_RESOURCE_DESC){CU_RESOURCE_TYPE_LINEAR,
                                               {.linear = {address, reference->format, reference->channels, size}}});
}

Status reference_bind_surface(CUtexref reference, CUarray array)
{
    REQUIRE_VALID(reference);
    CHECK(cudaBindSurfaceToArray(SAME(reference), SAME(array), NULL));
    reference->resource = (CUDA_RESOURCE_DESC){CU_RESOURCE_TYPE_ARRAY, {.array = {array}}};
    reference->is_bound = true;
    return CUDA_SUCCESS;
}

void reference_unbind(CUtexref reference)
{
    if (reference->is_bound)
        cudaUnbindTexture(&reference->host);
}

Status reference_check_bound(CUtexref reference, CUresourcetype type)
{
    return VALID(reference && reference->is_bound && reference->resource.resType == type);
}

Status reference_set_format(CUtexref reference, CUarray_format format, int channels)
{
    REQUIRE_VALID(reference);
    CHECK(array_channels(&(struct cudaChannelFormatDesc){0}, format, (unsigned)channels));
    reference->format = format;
    reference->channels = (unsigned)channels;
    if (reference_check_bound(reference, CU_RESOURCE_TYPE_LINEAR) != CUDA_SUCCESS)
        return CUDA_SUCCESS;
    return reference_bind_memory(NULL, reference, reference->resource.res.linear.devPtr,
                                 reference->resource.res.linear.sizeInBytes);
}

Status reference_format(CUarray_format *format, int *channels, CUtexref reference)
{
    REQUIRE_VALID(reference && (format || channels));
    if (format)
        *format = reference->format;
    if (channels)
        *channels = (int)reference->channels;
    return CUDA_SUCCESS;
}
