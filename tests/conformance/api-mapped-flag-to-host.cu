// The host polls mapped memory that a kernel writes, without making any synchronising call.
#include "../common.cuh"

#include <chrono>

__global__ void k(volatile int *p)
{
    p[1 + threadIdx.x] = threadIdx.x * 3;
    __threadfence_system();
    __syncthreads();
    if (threadIdx.x == 0)
        p[0] = 1;
}

int main()
{
    int *h, *d;
    cudaHostAlloc(&h, 65 * 4, cudaHostAllocMapped);
    cudaHostGetDevicePointer(&d, h, 0);
    volatile int *flag = h;
    *flag = 0;
    k<<<1, 64>>>(d);
    auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(5);
    while (!*flag && std::chrono::steady_clock::now() < limit) {
    }
    printf("flag %d, last value %d, same pointer %d\n", flag[0], flag[64], h == d);
    TRY(cudaDeviceSynchronize());
}
