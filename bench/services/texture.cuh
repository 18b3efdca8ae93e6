// A square image of floats as a texture with clamped edges.
#ifndef BENCH_TEXTURE_CUH
#define BENCH_TEXTURE_CUH

#include "../benchmark.cuh"

inline cudaTextureObject_t texture_of(Array<float> image, int side, cudaTextureFilterMode filter)
{
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeArray;
    cudaTextureDesc sampling = {};
    sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
    sampling.filterMode = filter;
    cudaTextureObject_t texture = 0;
    size_t row = side * sizeof(float);
    if (cudaMallocArray(&resource.res.array.array, &format, side, side) ||
        cudaMemcpy2DToArray(resource.res.array.array, 0, 0, &image[0], row, row, side, cudaMemcpyHostToDevice) ||
        cudaCreateTextureObject(&texture, &resource, &sampling, nullptr))
        errx(1, "cannot make a texture");
    return texture;
}

#endif
