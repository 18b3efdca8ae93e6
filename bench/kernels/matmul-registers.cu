// A matrix product in which each thread of a flat block keeps a 4 by 4 patch of the result in registers.
#include "../benchmark.cuh"

constexpr int TILE = 64;
constexpr int DEPTH = 8;
constexpr int PATCH = 4;
constexpr int THREADS = (TILE / PATCH) * (TILE / PATCH);

__global__ void multiply(float *__restrict__ c, const float *__restrict__ a, const float *__restrict__ b, int n)
{
    __shared__ float a_tile[TILE][DEPTH], b_tile[DEPTH][TILE];
    unsigned top = threadIdx.x / (TILE / PATCH) * PATCH, left = threadIdx.x % (TILE / PATCH) * PATCH;
    float sums[PATCH][PATCH] = {{0}};
    a += blockIdx.y * TILE * n;
    b += blockIdx.x * TILE;
    c += blockIdx.y * TILE * n + blockIdx.x * TILE;
    for (int start = 0; start < n; start += DEPTH) {
        for (unsigned i = threadIdx.x; i < TILE * DEPTH; i += THREADS) {
            a_tile[i / DEPTH][i % DEPTH] = a[i / DEPTH * n + start + i % DEPTH];
            b_tile[i / TILE][i % TILE] = b[(start + i / TILE) * n + i % TILE];
        }
        __syncthreads();
        for (int k = 0; k < DEPTH; k++)
            for (int y = 0; y < PATCH; y++)
                for (int x = 0; x < PATCH; x++)
                    sums[y][x] += a_tile[top + y][k] * b_tile[k][left + x];
        __syncthreads();
    }
    for (int y = 0; y < PATCH; y++)
        for (int x = 0; x < PATCH; x++)
            c[(top + y) * n + left + x] = sums[y][x];
}

void benchmark()
{
    const int n = 576;
    auto a = input<float>(n * n, -1, 1), b = input<float>(n * n, -1, 1), c = output<float>(n * n);
    while (timing())
        LAUNCH(multiply, dim3(n / TILE, n / TILE), THREADS, 0, c, a, b, n);
    expect_product(c, a, b, n);
}
