// Sorts random integers.
#include "thrust.cuh"

#include <algorithm>
#include <thrust/sort.h>

void benchmark()
{
    auto keys = updated(input<int>(n, 0, 2e9));
    while (timing())
        thrust::sort(first(keys), first(keys) + n);
    std::sort(&keys[0], &keys[0] + n);
    expect(keys, [&](int i) { return keys[i]; });
}
