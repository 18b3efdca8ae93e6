// Lanes come to one warp operation on different trips of a loop, and wait for each other there.
#include <cstdio>

__global__ void trips(int *out)
{
    int v = -1;
#pragma unroll 1
    for (int i = 0; i < 4; i++)
        if (i == threadIdx.x % 4)
            v = __shfl_xor_sync(~0u, (int)threadIdx.x + 100, 1);
    out[threadIdx.x] = v;
}

int main()
{
    int *out;
    cudaMallocManaged(&out, 32 * sizeof(int));
    trips<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    for (int i = 0; i < 8; i++)
        printf("%d ", out[i]);
    puts("");
}
