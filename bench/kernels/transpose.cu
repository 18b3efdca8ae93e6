// Transposes through a padded shared tile, each thread moving four elements.
#include "../benchmark.cuh"

constexpr int TILE = 32;
constexpr int ROWS = 8;

__global__ void transpose(float *out, const float *in, int n)
{
    __shared__ float tile[TILE][TILE + 1];
    int x = blockIdx.x * TILE + threadIdx.x, y = blockIdx.y * TILE + threadIdx.y;
    for (int j = 0; j < TILE; j += ROWS)
        tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * n + x];
    __syncthreads();
    x = blockIdx.y * TILE + threadIdx.x;
    y = blockIdx.x * TILE + threadIdx.y;
    for (int j = 0; j < TILE; j += ROWS)
        out[(y + j) * n + x] = tile[threadIdx.x][threadIdx.y + j];
}

void benchmark()
{
    const int n = 2080;
    auto in = input<float>(n * n, 0, 1), out = output<float>(n * n);
    while (timing())
        LAUNCH(transpose, dim3(n / TILE, n / TILE), dim3(TILE, ROWS), 0, out, in, n);
    expect(out, [&](int i) { return in[i % n * n + i / n]; });
}
