// An inclusive prefix sum within each block, by doubling distances.
#include "../benchmark.cuh"

constexpr int BLOCK = 256;

__global__ void scan(int *out, const int *in)
{
    __shared__ int sums[BLOCK];
    unsigned t = threadIdx.x, i = blockIdx.x * blockDim.x + threadIdx.x;
    sums[t] = in[i];
    __syncthreads();
    for (int distance = 1; distance < BLOCK; distance *= 2) {
        int earlier = t >= distance ? sums[t - distance] : 0;
        __syncthreads();
        sums[t] += earlier;
        __syncthreads();
    }
    out[i] = sums[t];
}

void benchmark()
{
    const int n = 1 << 21;
    auto in = input<int>(n, 0, 100), out = output<int>(n);
    while (timing())
        LAUNCH(scan, n / BLOCK, BLOCK, 0, out, in);
    int sum = 0;
    expect(out, [&](int i) { return sum = (i % BLOCK ? sum : 0) + in[i]; });
}
