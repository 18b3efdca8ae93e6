// A matrix product through tiles in shared memory.
#include "../benchmark.cuh"

constexpr int TILE = 16;

__global__ void multiply(float *c, const float *a, const float *b, int n)
{
    __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE];
    int row = blockIdx.y * TILE + threadIdx.y, column = blockIdx.x * TILE + threadIdx.x;
    float sum = 0;
    for (int start = 0; start < n; start += TILE) {
        a_tile[threadIdx.y][threadIdx.x] = a[row * n + start + threadIdx.x];
        b_tile[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * n + column];
        __syncthreads();
        for (int k = 0; k < TILE; k++)
            sum += a_tile[threadIdx.y][k] * b_tile[k][threadIdx.x];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

void benchmark()
{
    const int n = 528;
    auto a = input<float>(n * n, -1, 1), b = input<float>(n * n, -1, 1), c = output<float>(n * n);
    while (timing())
        LAUNCH(multiply, dim3(n / TILE, n / TILE), dim3(TILE, TILE), 0, c, a, b, n);
    expect_product(c, a, b, n);
}
