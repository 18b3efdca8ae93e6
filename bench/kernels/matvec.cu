// A matrix times a vector with one thread for each row, so neighbouring threads read far apart.
#include "../benchmark.cuh"

__global__ void multiply(float *y, const float *a, const float *x, int n)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n)
        return;
    float sum = 0;
    for (int k = 0; k < n; k++)
        sum += a[row * n + k] * x[k];
    y[row] = sum;
}

void benchmark()
{
    const int n = 2500;
    auto a = input<float>(n * n, -1, 1), x = input<float>(n, -1, 1), y = output<float>(n);
    while (timing())
        LAUNCH(multiply, blocks_for(n, 128), 128, 0, y, a, x, n);
    expect(y, [&](int row) { return sum_of(n, [&](int k) { return a[row * n + k] * x[k]; }); }, 2e-4);
}
