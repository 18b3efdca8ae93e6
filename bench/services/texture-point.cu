// A five-point stencil over a megapixel, read through a texture.
#include "texture.cuh"

__global__ void smooth(float *out, cudaTextureObject_t image, int side)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    auto at = [&](int dx, int dy) { return tex2D<float>(image, (float)(x + dx), (float)(y + dy)); };
    out[y * side + x] = at(0, 0) + at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1);
}

void benchmark()
{
    const int side = 1024;
    auto image = input<float>(side * side, 0, 1), out = output<float>(image.size());
    cudaTextureObject_t texture = texture_of(image, side, cudaFilterModePoint);
    while (timing())
        smooth<<<dim3(side / 16, side / 16), dim3(16, 16)>>>(out, texture, side);
    auto clamp = [&](int i) { return min(max(i, 0), side - 1); };
    auto at = [&](int i, int dx, int dy) { return image[clamp(i / side + dy) * side + clamp(i % side + dx)]; };
    expect(out, [&](int i) { return at(i, 0, 0) + at(i, -1, 0) + at(i, 1, 0) + at(i, 0, -1) + at(i, 0, 1); });
}
