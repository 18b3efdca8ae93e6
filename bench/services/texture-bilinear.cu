// Turns and zooms a megapixel with a texture's own filtering.
#include "texture.cuh"

__host__ __device__ float2 source_of(int x, int y)
{
    return make_float2(400 + 0.5f * (float)x - 0.25f * (float)y, 100 + 0.25f * (float)x + 0.5f * (float)y);
}

__global__ void turn(float *out, cudaTextureObject_t image, int side)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    float2 at = source_of(x, y);
    out[y * side + x] = tex2D<float>(image, at.x + 0.5f, at.y + 0.5f);
}

void benchmark()
{
    const int side = 1024;
    auto image = input<float>(side * side, 0, 1), out = output<float>(image.size());
    cudaTextureObject_t texture = texture_of(image, side, cudaFilterModeLinear);
    while (timing())
        turn<<<dim3(side / 16, side / 16), dim3(16, 16)>>>(out, texture, side);
    auto reference = [&](int i) {
        float2 at = source_of(i % side, i / side);
        const float *corner = &image[(int)at.y * side + (int)at.x];
        float right = at.x - floorf(at.x), down = at.y - floorf(at.y);
        return (1 - down) * ((1 - right) * corner[0] + right * corner[1]) +
               down * ((1 - right) * corner[side] + right * corner[side + 1]);
    };
    expect(out, reference, 1e-5);
}
