// Pools a stack of images over windows of a size known only at run time, from a flat index.
#include "../benchmark.cuh"

__host__ __device__ float window_max(const float *in, int index, int side, int size)
{
    int pooled = side / 2;
    int left = index % pooled * 2, top = index / pooled % pooled * 2, image = index / pooled / pooled;
    float best = -1;
    for (int y = top; y < min(top + size, side); y++)
        for (int x = left; x < min(left + size, side); x++)
            best = fmaxf(best, in[(image * side + y) * side + x]);
    return best;
}

__global__ void pool(float *out, const float *in, int n, int side, int size)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = window_max(in, i, side, size);
}

void benchmark()
{
    const int side = 112, n = 256 * side * side / 4;
    auto in = input<float>(4 * n, 0, 1), out = output<float>(n);
    while (timing())
        LAUNCH(pool, blocks_for(n, 512), 512, 0, out, in, n, side, 3);
    expect(out, [&](int i) { return window_max(&in[0], i, side, 3); });
}
