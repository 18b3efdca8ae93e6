// cudaLimitMallocHeapSize bounds device malloc, and freed memory can be used again.
#include "../common.cuh"

#include <cstdint>

constexpr size_t mebibyte = 1 << 20;

__global__ void fill(int *out)
{
    void *huge = malloc(64 * mebibyte);
    out[0] = huge == nullptr;
    free(huge);
    for (int round = 0; round < 2; round++) {
        void *held[40];
        int count = 0;
        while (count < 40 && (held[count] = malloc(mebibyte)))
            count++;
        out[1 + round] = count > 16 && count <= 32;
        while (count > 0)
            free(held[--count]);
    }
}

__global__ void small_blocks(int *out)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x, n = 1 + i % 9;
    int *mine = (int *)malloc(n * sizeof(int));
    for (unsigned k = 0; k < n; k++)
        mine[k] = (int)(i + k);
    __syncthreads();
    out[i] = (int)((uintptr_t)mine % 16);
    for (unsigned k = 0; k < n; k++)
        out[i] += mine[k];
    free(mine);
}

int main()
{
    size_t limit = 0;
    TRY(cudaDeviceGetLimit(&limit, cudaLimitMallocHeapSize));
    printf("default: %zu MiB\n", limit / mebibyte);
    TRY(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 * mebibyte));
    TRY(cudaDeviceGetLimit(&limit, cudaLimitMallocHeapSize));
    printf("now: %zu MiB\n", limit / mebibyte);
    int *out = zeros<int>(400);
    fill<<<1, 1>>>(out);
    show("refused, bounded, bounded again", out, 3);
    small_blocks<<<4, 100>>>(out);
    show("small blocks", out, 400);
    TRY(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 * mebibyte));
}
