// Each block sums its elements by halving in shared memory.
#include "../benchmark.cuh"

constexpr int BLOCK = 256;

__global__ void reduce(float *sums, const float *in, int n)
{
    __shared__ float partial[BLOCK];
    unsigned t = threadIdx.x, i = blockIdx.x * blockDim.x + threadIdx.x;
    partial[t] = i < n ? in[i] : 0;
    __syncthreads();
    for (unsigned stride = blockDim.x / 2; stride > 0; stride >>= 1) {
        if (t < stride)
            partial[t] += partial[t + stride];
        __syncthreads();
    }
    if (t == 0)
        sums[blockIdx.x] = partial[0];
}

void benchmark()
{
    const int n = 1 << 22;
    auto in = input<float>(n, 0, 1), sums = output<float>(n / BLOCK);
    while (timing())
        LAUNCH(reduce, n / BLOCK, BLOCK, 0, sums, in, n);
    expect(sums, [&](int block) { return sum_of(BLOCK, [&](int t) { return in[block * BLOCK + t]; }); }, 1e-5);
}
