#include "shared.cuh"

__device__ int counter = 5;
__constant__ int factors[2] = {2, 3};
__managed__ int total = 100;
static __device__ int secret;

__device__ int rotate(int value)
{
    __shared__ int cells[64];
    cells[threadIdx.x] = value;
    __syncthreads();
    return cells[(threadIdx.x + 1) % 64];
}

__global__ void count(int by) { atomicAdd(&counter, by); }

static __global__ void set_secret() { secret = 11; }

int secret_of_library()
{
    int value = 0;
    fill<<<1, 1>>>(&total, 1000);
    set_secret<<<1, 1>>>();
    cudaMemcpyFromSymbol(&value, secret, sizeof value);
    return value;
}
