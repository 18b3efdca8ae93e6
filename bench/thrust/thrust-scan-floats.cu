// The running sums of floats.
#include "thrust.cuh"

#include <thrust/scan.h>

void benchmark()
{
    auto values = input<float>(few, 0, 1), sums = output<float>(few);
    while (timing())
        thrust::inclusive_scan(first(values), first(values) + few, first(sums));
    double sum = 0;
    expect(sums, [&](int i) { return sum += values[i]; }, 1e-3);
}
