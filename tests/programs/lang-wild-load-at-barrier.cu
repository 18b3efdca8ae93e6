// Many blocks fault while their other threads wait at a barrier: one error, one message, no hang.
// stderr once: chase
#include "../common.cuh"

__global__ void chase(const int *wild, int *out)
{
    __shared__ int cells[128];
    cells[threadIdx.x] = 1;
    __syncthreads();
    if (threadIdx.x >= 100)
        cells[threadIdx.x] = wild[threadIdx.x];
    __syncthreads();
    out[blockIdx.x * 128 + threadIdx.x] = cells[127 - threadIdx.x];
}

int main()
{
    int *out = zeros<int>(64 * 128), first = 0;
    chase<<<64, 128>>>(nullptr, out);
    TRY(cudaMemcpy(&first, out, sizeof first, cudaMemcpyDeviceToHost));
    TRY(cudaDeviceSynchronize());
}
