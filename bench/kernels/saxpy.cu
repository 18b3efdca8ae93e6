// Streaming: one element a thread, from arrays larger than the caches.
#include "../benchmark.cuh"

__global__ void saxpy(float *out, const float *x, const float *y, float a, int n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = a * x[i] + y[i];
}

void benchmark()
{
    const int n = 1 << 23;
    auto x = input<float>(n, -1, 1), y = input<float>(n, -1, 1), out = output<float>(n);
    while (timing())
        LAUNCH(saxpy, blocks_for(n, 256), 256, 0, out, x, y, 2.5f, n);
    expect(out, [&](int i) { return 2.5 * x[i] + y[i]; }, 1e-6);
}
