// Counts bytes with atomics in shared memory, then merges the blocks' counts.
#include "../benchmark.cuh"

constexpr int BINS = 256;

__global__ void histogram(int *bins, const unsigned char *data, int n)
{
    __shared__ int counts[BINS];
    counts[threadIdx.x] = 0;
    __syncthreads();
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        atomicAdd(&counts[data[i]], 1);
    __syncthreads();
    atomicAdd(&bins[threadIdx.x], counts[threadIdx.x]);
}

void benchmark()
{
    const int n = 1 << 22;
    auto data = input<unsigned char>(n, 0, BINS);
    auto bins = updated(zeros<int>(BINS));
    while (timing())
        LAUNCH(histogram, 120, BINS, 0, bins, data, n);
    for (int i = 0; i < n; i++)
        bins[data[i]]++;
    expect(bins, [&](int bin) { return bins[bin]; });
}
