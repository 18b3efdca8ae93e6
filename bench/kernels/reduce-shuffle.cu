// Each warp sums by shuffles, and the block's first thread adds up the warps.
#include "../benchmark.cuh"
#include "warp.cuh"

constexpr int BLOCK = 256;

__global__ void reduce(float *sums, const float *in, int n)
{
    __shared__ float of_warp[BLOCK / 32];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = warp_sum(i < n ? in[i] : 0.0f);
    if (threadIdx.x % 32 == 0)
        of_warp[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x == 0) {
        for (int warp = 1; warp < BLOCK / 32; warp++)
            sum += of_warp[warp];
        sums[blockIdx.x] = sum;
    }
}

void benchmark()
{
    const int n = 1 << 22;
    auto in = input<float>(n, 0, 1), sums = output<float>(n / BLOCK);
    while (timing())
        LAUNCH(reduce, n / BLOCK, BLOCK, 0, sums, in, n);
    expect(sums, [&](int block) { return sum_of(BLOCK, [&](int t) { return in[block * BLOCK + t]; }); }, 1e-5);
}
