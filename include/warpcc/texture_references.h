/* texture_references.h: the variables through which programs reached textures and surfaces until CUDA 12.
 * clang makes each one a 64-bit handle in device code, and registers it with the runtime. */
#ifndef WARPCC_TEXTURE_REFERENCES_H
#define WARPCC_TEXTURE_REFERENCES_H

/* A newer program may use these two names for things of its own. The driver then compiles it with others here. */
#ifndef __WARPCC_NAME_texture
#define __WARPCC_NAME_texture texture
#endif
#ifndef __WARPCC_NAME_surface
#define __WARPCC_NAME_surface surface
#endif

template <class _Texel, int _Shape = cudaTextureType1D, cudaTextureReadMode _Mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) __WARPCC_NAME_texture : textureReference {
    __host__ __WARPCC_NAME_texture(int __normalized = 0, cudaTextureFilterMode __filter = cudaFilterModePoint,
                                   cudaTextureAddressMode __address = cudaAddressModeClamp,
                                   cudaChannelFormatDesc __format = cudaCreateChannelDesc<_Texel>())
        : textureReference()
    {
        normalized = __normalized;
        filterMode = __filter;
        addressMode[0] = addressMode[1] = addressMode[2] = __address;
        channelDesc = __format;
        __readMode = _Mode;
    }
};

template <class _Texel, int _Shape = cudaSurfaceType1D>
struct __attribute__((device_builtin_surface_type)) __WARPCC_NAME_surface : surfaceReference {
    __host__ __WARPCC_NAME_surface(cudaChannelFormatDesc __format = cudaCreateChannelDesc<_Texel>())
    {
        channelDesc = __format;
    }
};

__WARPCC_DEVICE unsigned long long __warpcc_handle_in(const void *__reference)
{
    return *(const unsigned long long *)__reference;
}

inline cudaError_t cudaBindTexture(size_t *__offset, const textureReference &__reference, const void *__memory,
                                   const cudaChannelFormatDesc &__format, size_t __size = UINT_MAX)
{
    return ::cudaBindTexture(__offset, &__reference, __memory, &__format, __size);
}

inline cudaError_t cudaBindTexture(size_t *__offset, const textureReference &__reference, const void *__memory,
                                   size_t __size = UINT_MAX)
{
    return ::cudaBindTexture(__offset, &__reference, __memory, &__reference.channelDesc, __size);
}

inline cudaError_t cudaBindTexture2D(size_t *__offset, const textureReference &__reference, const void *__memory,
                                     const cudaChannelFormatDesc &__format, size_t __width, size_t __height,
                                     size_t __pitch)
{
    return ::cudaBindTexture2D(__offset, &__reference, __memory, &__format, __width, __height, __pitch);
}

inline cudaError_t cudaBindTexture2D(size_t *__offset, const textureReference &__reference, const void *__memory,
                                     size_t __width, size_t __height, size_t __pitch)
{
    return ::cudaBindTexture2D(__offset, &__reference, __memory, &__reference.channelDesc, __width, __height, __pitch);
}

#define __WARPCC_BIND_TO(name, Reference, Array)                                                                       \
    inline cudaError_t name(const Reference &__reference, Array __array,                                               \
                            const cudaChannelFormatDesc &__format = cudaChannelFormatDesc())                           \
    {                                                                                                                  \
        return ::name(&__reference, __array, &__format);                                                               \
    }

__WARPCC_BIND_TO(cudaBindTextureToArray, textureReference, cudaArray_const_t)
__WARPCC_BIND_TO(cudaBindTextureToMipmappedArray, textureReference, cudaMipmappedArray_const_t)
__WARPCC_BIND_TO(cudaBindSurfaceToArray, surfaceReference, cudaArray_const_t)

#undef __WARPCC_BIND_TO

inline cudaError_t cudaUnbindTexture(const textureReference &__reference) { return ::cudaUnbindTexture(&__reference); }

inline cudaError_t cudaGetTextureAlignmentOffset(size_t *__offset, const textureReference &__reference)
{
    return ::cudaGetTextureAlignmentOffset(__offset, &__reference);
}

#endif
