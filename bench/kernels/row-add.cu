// Each thread adds a whole row, as loops moved from a CPU often do.
#include "../benchmark.cuh"

__global__ void add(float *out, const float *a, const float *b, int n)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < n)
        for (int i = 0; i < n; i++)
            out[row * n + i] = a[row * n + i] + b[row * n + i];
}

void benchmark()
{
    const int n = 1200;
    auto a = input<float>(n * n, 0, 1), b = input<float>(n * n, 0, 1), out = output<float>(n * n);
    while (timing())
        LAUNCH(add, blocks_for(n, 64), 64, 0, out, a, b, n);
    expect(out, [&](int i) { return a[i] + b[i]; });
}
