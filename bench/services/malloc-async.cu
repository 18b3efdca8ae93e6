#include "allocation.cuh"

void benchmark()
{
    time_allocation([](void **block, size_t bytes) { return cudaMallocAsync(block, bytes, nullptr); },
                    [](void *block) { return cudaFreeAsync(block, nullptr); });
}
