// Counts values with atomics straight into global memory, as a first attempt does.
#include "../benchmark.cuh"

__global__ void histogram(int *bins, const int *data, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        atomicAdd(&bins[data[i]], 1);
}

void benchmark()
{
    const int n = 1 << 20, bin_count = 1000;
    auto data = input<int>(n, 0, bin_count);
    auto bins = updated(zeros<int>(bin_count));
    while (timing())
        LAUNCH(histogram, blocks_for(n, 256), 256, 0, bins, data, n);
    for (int i = 0; i < n; i++)
        bins[data[i]]++;
    expect(bins, [&](int bin) { return bins[bin]; });
}
