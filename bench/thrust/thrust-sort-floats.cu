// Sorts random floats.
#include "thrust.cuh"

#include <algorithm>
#include <thrust/sort.h>

void benchmark()
{
    auto keys = updated(input<float>(few, -1, 1));
    while (timing())
        thrust::sort(first(keys), first(keys) + few);
    std::sort(&keys[0], &keys[0] + few);
    expect(keys, [&](int i) { return keys[i]; });
}
