#include "runtime/texture/array.h"

static HandleKind arrays = {sizeof(Array)}, mipmaps = {sizeof(Mipmap)};

cudaError_t array_check(const Array *array)
{
    REQUIRE(handle_is(&arrays, array), cudaErrorInvalidResourceHandle);
    return cudaSuccess;
}

cudaError_t array_check_mipmap(const Mipmap *mipmap)
{
    REQUIRE(handle_is(&mipmaps, mipmap), cudaErrorInvalidResourceHandle);
    return cudaSuccess;
}

void array_destroy_all(const Device *device)
{
    handle_destroy_owned(&mipmaps, device);
    handle_destroy_owned(&arrays, device);
}

/* Shapes */

static bool fits(struct cudaExtent extent, int width, int height, int depth)
{
    return extent.width <= (size_t)width && extent.height <= (size_t)height && extent.depth <= (size_t)depth;
}

static bool is_possible(struct cudaExtent extent, unsigned flags, const struct cudaDeviceProp *limits)
{
    bool is_layered = flags & cudaArrayLayered;
    if (!extent.width || (is_layered && !extent.depth))
        return false;
    if (flags & cudaArrayTextureGather)
        return extent.height && fits(extent, limits->maxTexture2DGather[0], limits->maxTexture2DGather[1], 0) &&
               !(flags & cudaArrayCubemap);
    if (flags & cudaArrayCubemap)
        return extent.width == extent.height && extent.depth && extent.depth % WARPCC_CUBE_FACES == 0 &&
               fits(extent, limits->maxTextureCubemap, limits->maxTextureCubemap,
                    is_layered ? limits->maxTextureCubemapLayered[1] : WARPCC_CUBE_FACES);
    if (is_layered)
        return fits(extent, limits->maxTexture2DLayered[0], limits->maxTexture2DLayered[1],
                    limits->maxTexture2DLayered[2]);
    if (!extent.depth)
        return fits(extent, limits->maxTexture2D[0], limits->maxTexture2D[1], 0);
    return extent.height &&
           (fits(extent, limits->maxTexture3D[0], limits->maxTexture3D[1], limits->maxTexture3D[2]) ||
            fits(extent, limits->maxTexture3DAlt[0], limits->maxTexture3DAlt[1], limits->maxTexture3DAlt[2]));
}

static size_t at_least_one(size_t size) { return size ? size : 1; }

static size_t halved(size_t size) { return size > 1 ? size / 2 : size; }

bool array_shrink(struct cudaExtent *extent, unsigned flags)
{
    struct cudaExtent old = *extent;
    bool has_layers = flags & (cudaArrayLayered | cudaArrayCubemap);
    *extent = (struct cudaExtent){halved(old.width), halved(old.height), has_layers ? old.depth : halved(old.depth)};
    return extent->width != old.width || extent->height != old.height || extent->depth != old.depth;
}

/* Arrays */

cudaError_t cudaMalloc3DArray(cudaArray_t *array, const struct cudaChannelFormatDesc *description,
                              struct cudaExtent extent, unsigned flags)
{
    const unsigned known = cudaArrayLayered | cudaArraySurfaceLoadStore | cudaArrayCubemap | cudaArrayTextureGather |
                           cudaArrayColorAttachment;
    struct cudaDeviceProp limits;
    Format format;
    REQUIRE_VALID(array);
    *array = NULL;
    CHECK(format_of_channels(&format, description));
    CHECK(cudaGetDeviceProperties(&limits, device_current()->ordinal));
    REQUIRE(!(flags & (cudaArraySparse | cudaArrayDeferredMapping)), cudaErrorNotSupported);
    REQUIRE_VALID(!(flags & ~known) && is_possible(extent, flags, &limits));

    size_t height = at_least_one(extent.height), depth = at_least_one(extent.depth);
    size_t pitch = extent.width * format_bytes(format), bytes;
    void *data;
    REQUIRE(!__builtin_mul_overflow(pitch, height * depth, &bytes), cudaErrorMemoryAllocation);
    CHECK(cudaMalloc(&data, bytes));
    Array *made = handle_create(&arrays, device_current());
    if (!made)
        cudaFree(data);
    REQUIRE(made, cudaErrorMemoryAllocation);
    made->description = *description;
    made->extent = extent;
    made->flags = flags;
    made->format = format;
    made->image = (WarpccImage){data, pitch, pitch * height, {(int32_t)extent.width, (int32_t)height, (int32_t)depth}};
    made->is_level = false;
    *array = made;
    return cudaSuccess;
}

cudaError_t cudaMallocArray(cudaArray_t *array, const struct cudaChannelFormatDesc *description, size_t width,
                            size_t height, unsigned flags)
{
    return cudaMalloc3DArray(array, description, (struct cudaExtent){width, height, 0}, flags);
}

static cudaError_t destroy(Array *array)
{
    CHECK(cudaFree(array->image.data));
    handle_destroy(&arrays, &array->handle);
    return cudaSuccess;
}

cudaError_t cudaFreeArray(cudaArray_t array)
{
    if (!array)
        return api_result(api_obstacle());
    CHECK(array_check(array));
    /* Programs free the levels that they ask for, and a GPU lets them. */
    return array->is_level ? cudaSuccess : destroy(array);
}

cudaError_t cudaArrayGetInfo(struct cudaChannelFormatDesc *description, struct cudaExtent *extent, unsigned *flags,
                             cudaArray_t array)
{
    CHECK(array_check(array));
    if (description)
        *description = array->description;
    if (extent)
        *extent = array->extent;
    if (flags)
        *flags = array->flags;
    return cudaSuccess;
}

cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc *description, cudaArray_const_t array)
{
    REQUIRE_VALID(description);
    return cudaArrayGetInfo(description, NULL, NULL, (Array *)array);
}

Array *array_create_layer_view(const Array *whole, unsigned layer)
{
    Array *view = handle_create(&arrays, whole->handle.owner);
    if (!view)
        return NULL;
    view->description = whole->description;
    view->extent = (struct cudaExtent){whole->extent.width, whole->extent.height, 0};
    view->flags = whole->flags & ~(cudaArrayLayered | cudaArrayCubemap);
    view->format = whole->format;
    view->image = whole->image;
    view->image.data += layer * whole->image.slice;
    view->image.size[2] = 1;
    view->is_level = true;
    return view;
}

void array_destroy_view(Array *view) { handle_destroy(&arrays, &view->handle); }

/* Mipmaps */

cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *mipmap, const struct cudaChannelFormatDesc *description,
                                     struct cudaExtent extent, unsigned levels, unsigned flags)
{
    REQUIRE_VALID(mipmap);
    *mipmap = NULL;
    Mipmap *made = handle_create(&mipmaps, device_current());
    REQUIRE(made, cudaErrorMemoryAllocation);
    made->level_count = 0;
    do {
        cudaError_t error = cudaMalloc3DArray(&made->levels[made->level_count], description, extent, flags);
        if (error) {
            cudaFreeMipmappedArray(made);
            return api_result(error);
        }
        made->levels[made->level_count++]->is_level = true;
    } while (made->level_count < levels && array_shrink(&extent, flags));
    *mipmap = made;
    return cudaSuccess;
}

cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *array, cudaMipmappedArray_const_t mipmap, unsigned level)
{
    CHECK(array_check_mipmap(mipmap));
    REQUIRE_VALID(array && level < mipmap->level_count);
    *array = mipmap->levels[level];
    return cudaSuccess;
}

cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmap)
{
    if (!mipmap)
        return api_result(api_obstacle());
    CHECK(array_check_mipmap(mipmap));
    for (; mipmap->level_count; mipmap->level_count--)
        CHECK(destroy(mipmap->levels[mipmap->level_count - 1]));
    handle_destroy(&mipmaps, &mipmap->handle);
    return cudaSuccess;
}
