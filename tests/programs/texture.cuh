// What the texture and surface tests share.
#ifndef WARPCC_TESTS_TEXTURE_CUH
#define WARPCC_TESTS_TEXTURE_CUH

#include <algorithm>

#include "../common.cuh"

inline cudaResourceDesc resource_of(cudaArray_t array)
{
    cudaResourceDesc resource = {cudaResourceTypeArray};
    resource.res.array.array = array;
    return resource;
}

inline cudaResourceDesc resource_of(cudaMipmappedArray_t mipmap)
{
    cudaResourceDesc resource = {cudaResourceTypeMipmappedArray};
    resource.res.mipmap.mipmap = mipmap;
    return resource;
}

template <class T> cudaResourceDesc resource_of(T *memory, size_t count)
{
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {memory, cudaCreateChannelDesc<T>(), count * sizeof(T)};
    return resource;
}

template <class T> cudaResourceDesc resource_of(T *memory, size_t width, size_t height, size_t pitch)
{
    cudaResourceDesc resource = {cudaResourceTypePitch2D};
    resource.res.pitch2D = {memory, cudaCreateChannelDesc<T>(), width, height, pitch};
    return resource;
}

inline cudaTextureObject_t texture_of(const cudaResourceDesc &resource, const cudaTextureDesc &modes = {},
                                      const cudaResourceViewDesc *view = nullptr)
{
    cudaTextureObject_t object = 0;
    if (cudaError_t error = cudaCreateTextureObject(&object, &resource, &modes, view))
        printf("no texture: %s\n", cudaGetErrorName(error));
    return object;
}

inline cudaSurfaceObject_t surface_of(cudaArray_t array)
{
    cudaSurfaceObject_t object = 0;
    cudaResourceDesc resource = resource_of(array);
    cudaCreateSurfaceObject(&object, &resource);
    return object;
}

// A copy between all of an array and packed device memory, which is made here.
inline cudaMemcpy3DParms whole_copy(cudaArray_t array, size_t *bytes)
{
    cudaChannelFormatDesc format;
    cudaExtent size;
    unsigned flags;
    cudaArrayGetInfo(&format, &size, &flags, array);
    size = {size.width, std::max<size_t>(size.height, 1), std::max<size_t>(size.depth, 1)};
    size_t pitch = size.width * (format.x + format.y + format.z + format.w) / 8;
    *bytes = pitch * size.height * size.depth;
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = {zeros<char>(*bytes), pitch, size.width, size.height};
    copy.dstArray = array;
    copy.extent = size;
    copy.kind = cudaMemcpyDefault;
    return copy;
}

// Fills an array with finite, well-mixed values.
inline cudaArray_t fill(cudaArray_t array, unsigned seed = 0)
{
    size_t bytes;
    cudaMemcpy3DParms copy = whole_copy(array, &bytes);
    cudaChannelFormatDesc format;
    cudaGetChannelDesc(&format, array);
    std::vector<unsigned> words(bytes / 4 + 1);
    for (size_t i = 0; i < words.size(); i++) {
        words[i] = scramble(i + 1000 * seed);
        if (format.f == cudaChannelFormatKindFloat)
            words[i] = format.x == 32 ? (words[i] & 0x81ffffff) | 0x40000000 : (words[i] & 0x8fff8fff) | 0x40004000;
    }
    cudaMemcpy(copy.srcPtr.ptr, words.data(), bytes, cudaMemcpyHostToDevice);
    cudaMemcpy3D(&copy);
    return array;
}

inline cudaArray_t filled_array(cudaChannelFormatDesc format, cudaExtent size, unsigned flags = 0)
{
    cudaArray_t array = nullptr;
    cudaMalloc3DArray(&array, &format, size, flags);
    return fill(array);
}

inline void show(const char *name, cudaArray_t array)
{
    size_t bytes;
    cudaMemcpy3DParms copy = whole_copy(array, &bytes);
    std::swap(copy.srcArray, copy.dstArray);
    std::swap(copy.srcPtr, copy.dstPtr);
    cudaMemcpy3D(&copy);
    show(name, (unsigned char *)copy.dstPtr.ptr, bytes);
}

#endif
