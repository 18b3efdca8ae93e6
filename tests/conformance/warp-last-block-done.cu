// The last block to finish, found with __threadfence and atomicInc, sums the other blocks' results.
#include "../common.cuh"

__device__ unsigned finished;

__global__ void k(volatile int *partial, int *total)
{
    __shared__ int sum;
    __shared__ bool last;
    int t = threadIdx.x;
    if (t == 0)
        sum = 0;
    __syncthreads();
    atomicAdd(&sum, (blockIdx.x * t) % 11);
    __syncthreads();
    if (t == 0) {
        partial[blockIdx.x] = sum;
        __threadfence();
        last = atomicInc(&finished, gridDim.x - 1) == gridDim.x - 1;
    }
    __syncthreads();
    if (last)
        for (int i = t; i < gridDim.x; i += blockDim.x)
            atomicAdd(total, partial[i]);
}

int main()
{
    int *total = zeros<int>(3), i = 0;
    for (int blocks : {1, 37, 1500})
        k<<<blocks, 96>>>(zeros<int>(blocks), total + i++);
    show("totals", total, 3);
}
