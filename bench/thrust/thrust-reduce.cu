// The sum of integers.
#include "thrust.cuh"

#include <thrust/reduce.h>

void benchmark()
{
    auto values = input<int>(n, 0, 100);
    int sum = 0;
    while (timing())
        sum = thrust::reduce(first(values), first(values) + n);
    expect(&sum, 1, [&](int) { return sum_of(n, [&](int i) { return values[i]; }); });
}
