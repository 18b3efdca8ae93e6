// Each block adds up 64 numbers in shared memory. docs/debugging.md steps through it.
#include <cstdio>

constexpr int threads = 64;

__global__ void block_sum(const int *numbers, int count, int *total)
{
    __shared__ int part[threads];
    int i = blockIdx.x * threads + threadIdx.x;
    part[threadIdx.x] = i < count ? numbers[i] : 0;
    for (int half = threads / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            part[threadIdx.x] += part[threadIdx.x + half];
    }
    if (threadIdx.x == 0)
        atomicAdd(total, part[0]);
}

int main()
{
    const int count = 100;
    int *numbers, *total;
    cudaMallocManaged(&numbers, count * sizeof(int));
    cudaMallocManaged(&total, sizeof(int));
    for (int i = 0; i < count; i++)
        numbers[i] = i;
    *total = 0;
    block_sum<<<2, threads>>>(numbers, count, total);
    cudaDeviceSynchronize();
    printf("%d\n", *total);
    cudaFree(numbers);
    cudaFree(total);
}
