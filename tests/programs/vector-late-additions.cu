// Atomic additions whose results go unused may be summed on the side, but never where the kernel could notice.
// vectorised: all
#include "../common.cuh"

__global__ void count(int *bins, int *total, const int *keys, int n)
{
    int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
    if (i < n && keys[i] % 5) {
        atomicAdd(&bins[keys[i]], 1 + i % 2);
        atomicAdd(total, 1);
    }
}

__global__ void add_then_read(int *sums, const int *view, int *out)
{
    atomicAdd(&sums[threadIdx.x], 7);
    __syncthreads();
    out[threadIdx.x] = view[63 - threadIdx.x];
}

int main()
{
    // More bins than the runtime keeps sums for.
    const int n = 300001, bin_count = 40000;
    int *keys = managed<int>(n), *bins = managed<int>(bin_count), *total = managed<int>(1);
    int *sums = managed<int>(64), *out = managed<int>(64);
    for (int i = 0; i < n; i++)
        keys[i] = (int)(i * 2654435761U % bin_count);
    count<<<(n + 255) / 256, 256>>>(bins, total, keys, unknown(n));
    add_then_read<<<1, 64>>>(sums, sums, out);
    int wrong = cudaDeviceSynchronize() != cudaSuccess;
    for (int i = 0; i < n; i++) {
        bins[keys[i]] -= keys[i] % 5 ? 1 + i % 2 : 0;
        *total -= keys[i] % 5 != 0;
    }
    for (int i = 0; i < bin_count; i++)
        wrong += bins[i] != 0;
    for (int i = 0; i < 64; i++)
        wrong += out[i] != 7;
    printf("%d wrong, total off by %d\n", wrong, *total);
    return wrong || *total;
}
