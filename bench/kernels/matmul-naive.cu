// A matrix product with one thread for each element, straight from global memory.
#include "../benchmark.cuh"

__global__ void multiply(float *c, const float *a, const float *b, int n)
{
    unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
    unsigned column = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < n && column < n) {
        float sum = 0;
        for (int k = 0; k < n; k++)
            sum += a[row * n + k] * b[k * n + column];
        c[row * n + column] = sum;
    }
}

void benchmark()
{
    const int n = 528;
    auto a = input<float>(n * n, -1, 1), b = input<float>(n * n, -1, 1), c = output<float>(n * n);
    while (timing())
        LAUNCH(multiply, dim3(n / 16, n / 16), dim3(16, 16), 0, c, a, b, n);
    expect_product(c, a, b, n);
}
