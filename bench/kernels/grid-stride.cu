// Streaming with a grid-stride loop, so one block's accesses lie a whole grid apart.
#include "../benchmark.cuh"

__global__ void add(float *out, const float *x, const float *y, int n)
{
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        out[i] = x[i] + y[i];
}

void benchmark()
{
    const int n = 1 << 23;
    auto x = input<float>(n, -1, 1), y = input<float>(n, -1, 1), out = output<float>(n);
    while (timing())
        LAUNCH(add, 256, 256, 0, out, x, y, n);
    expect(out, [&](int i) { return x[i] + y[i]; });
}
