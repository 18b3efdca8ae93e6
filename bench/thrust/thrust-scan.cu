// The running sums of integers.
#include "thrust.cuh"

#include <thrust/scan.h>

void benchmark()
{
    auto values = input<int>(n, 0, 100), sums = output<int>(n);
    while (timing())
        thrust::inclusive_scan(first(values), first(values) + n, first(sums));
    int sum = 0;
    expect(sums, [&](int i) { return sum += values[i]; });
}
