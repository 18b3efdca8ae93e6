// Keeps the positive elements, each taking its place from one global counter.
#include "../benchmark.cuh"

__global__ void keep_positive(int *kept, int *count, const int *in, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && in[i] > 0)
        kept[atomicAdd(count, 1)] = in[i];
}

void benchmark()
{
    const int n = 1 << 20;
    auto in = input<int>(n, -3000, 1000), kept = zeros<int>(n), count = updated(zeros<int>(1));
    while (timing())
        LAUNCH(keep_positive, n / 256, 256, 0, kept, count, in, n);
    expect(count, [&](int) { return sum_of(n, [&](int i) { return in[i] > 0; }); });
    const int *results = fetch(kept);
    double total = sum_of(n, [&](int i) { return results[i]; });
    expect(&total, 1, [&](int) { return sum_of(n, [&](int i) { return in[i] > 0 ? in[i] : 0; }); });
}
