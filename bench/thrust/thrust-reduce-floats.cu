// The sum of floats.
#include "thrust.cuh"

#include <thrust/reduce.h>

void benchmark()
{
    auto values = input<float>(few, 0, 1);
    float sum = 0;
    while (timing())
        sum = thrust::reduce(first(values), first(values) + few);
    expect(&sum, 1, [&](int) { return sum_of(few, [&](int i) { return values[i]; }); }, 1e-3);
}
