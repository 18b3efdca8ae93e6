// Enlarges an image by a factor that is not whole, with bilinear weights.
#include "../benchmark.cuh"

__host__ __device__ float sample(const float *in, int side, float u, float v)
{
    int x = (int)u, y = (int)v, right = min(x + 1, side - 1), below = min(y + 1, side - 1);
    float a = u - (float)x, b = v - (float)y;
    return (1 - b) * ((1 - a) * in[y * side + x] + a * in[y * side + right]) +
           b * ((1 - a) * in[below * side + x] + a * in[below * side + right]);
}

__global__ void zoom(float *out, const float *in, int n, int side, float scale)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < n && y < n)
        out[y * n + x] = sample(in, side, (float)x * scale, (float)y * scale);
}

void benchmark()
{
    const int n = 1500, side = 640;
    const float scale = (float)side / n;
    auto in = input<float>(side * side, 0, 1), out = output<float>(n * n);
    while (timing())
        LAUNCH(zoom, dim3(blocks_for(n, 32), blocks_for(n, 8)), dim3(32, 8), 0, out, in, n, side, scale);
    auto scaled = [&](int i) { return (float)i * scale; };
    expect(out, [&](int i) { return sample(&in[0], side, scaled(i % n), scaled(i / n)); }, 2e-4);
}
