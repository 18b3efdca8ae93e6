// Float atomics at scattered places in global memory.
#include "../benchmark.cuh"

__global__ void scatter_add(float *totals, const int *targets, const float *amounts, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        atomicAdd(&totals[targets[i]], amounts[i]);
}

void benchmark()
{
    const int n = 1000000, places = 100000;
    auto targets = input<int>(n, 0, places);
    auto amounts = input<float>(n, 0, 1), totals = updated(zeros<float>(places));
    while (timing())
        LAUNCH(scatter_add, blocks_for(n, 256), 256, 0, totals, targets, amounts, n);
    for (int i = 0; i < n; i++)
        totals[targets[i]] += amounts[i];
    expect(totals, [&](int i) { return totals[i]; }, 1e-5);
}
