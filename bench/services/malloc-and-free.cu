#include "allocation.cuh"

void benchmark()
{
    time_allocation([](void **block, size_t bytes) { return cudaMalloc(block, bytes); }, cudaFree);
}
