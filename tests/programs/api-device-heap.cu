// The heap behind malloc in kernels: bounded, reused after free, and fixed in size once used.
#include "../common.cuh"

__global__ void take(size_t size, int rounds)
{
    int good = 0;
    for (int i = 0; i < rounds; i++) {
        char *volatile p = (char *)malloc(size);
        good += p && (size_t)p % 16 == 0;
        free(p);
    }
    printf("%d of %d allocations of %llu bytes\n", good, rounds, (unsigned long long)size);
}

int main()
{
    TRY(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20));
    take<<<1, 1>>>(16 << 20, 10);
    take<<<1, 1>>>(64 << 20, 1);
    take<<<1, 1>>>(1, 3);
    take<<<1, 1>>>(0, 1);
    TRY(cudaDeviceSynchronize());
    TRY(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 128 << 20));
    TRY(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 16 << 20));
    cudaDeviceReset();
    take<<<1, 1>>>(16 << 20, 1);
    TRY(cudaDeviceSynchronize());
}
