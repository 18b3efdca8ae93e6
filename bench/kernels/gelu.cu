// A neural network's bias and activation, on float4.
#include "../benchmark.cuh"

__host__ __device__ float gelu(float x) { return 0.5f * x * (1.0f + tanhf(0.7978846f * (x + 0.044715f * x * x * x))); }

__global__ void activate(float4 *out, const float4 *in, const float4 *bias, int columns, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        float4 v = in[i], b = bias[i % columns];
        out[i] = make_float4(gelu(v.x + b.x), gelu(v.y + b.y), gelu(v.z + b.z), gelu(v.w + b.w));
    }
}

void benchmark()
{
    const int columns = 768, n = 3000 * columns;
    auto in = input<float>(n, -4, 4), bias = input<float>(columns, -1, 1), out = output<float>(n);
    while (timing())
        LAUNCH(activate, blocks_for(n / 4, 256), 256, 0, out, in, bias, columns / 4, n / 4);
    expect(out, [&](int i) { return gelu(in[i] + bias[i % columns]); }, 1e-5);
}
