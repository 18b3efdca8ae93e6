// flags: -rdc=true
// stderr once: kernel 'fail
// Kernels that wait for their children, as they could before CUDA 12, launch very many, or have one that fails.
#include "../common.cuh"

#include <cassert>

__global__ void fibonacci(int *__restrict__ result, int n)
{
    if (n < 2) {
        *result = n;
        return;
    }
    int *parts = new int[2];
    fibonacci<<<1, 1>>>(parts, n - 1);
    fibonacci<<<1, 1, 0, cudaStreamFireAndForget>>>(parts + 1, n - 2);
    assert(cudaDeviceSynchronize() == cudaSuccess);
    *result = parts[0] + parts[1]; // NOLINT(clang-analyzer-core.UndefinedBinaryOperatorResult): the children write them
    delete[] parts;
}

__global__ void count(int *p) { atomicAdd(p, 1); }

__global__ void each_waits(int *p, int *total)
{
    int *mine = p + blockIdx.x;
    if (threadIdx.x == 0) {
        count<<<2, 32>>>(mine);
        cudaDeviceSynchronize();
    }
    __syncthreads();
    atomicAdd(total, *mine);
}

__global__ void polls(volatile int *p)
{
    count<<<1, 1>>>((int *)p);
    while (!*p) {
    }
}

__global__ void floods(int *p)
{
    for (int i = 0; i < 200; i++)
        count<<<1, 1>>>(p);
}

__global__ void runs_away(int *p)
{
    runs_away<<<1, 1>>>(p);
    if (cudaError_t error = cudaGetLastError())
        *p = error;
}

__global__ void hello() { printf("hello, "); }

__global__ void world()
{
    hello<<<1, 1>>>();
    cudaDeviceSynchronize();
    printf("world\n");
}

__global__ void fail() { __trap(); }

__global__ void fails_below(int *p)
{
    fail<<<1, 1>>>();
    count<<<1, 1, 0, cudaStreamTailLaunch>>>(p);
}

int main()
{
    int *p = zeros<int>(5);
    fibonacci<<<1, 1>>>(p, 10);
    each_waits<<<50, 40>>>(zeros<int>(50), p + 1);
    polls<<<1, 1>>>(p + 2);
    floods<<<1, 64>>>(p + 3);
    runs_away<<<1, 1>>>(p + 4);
    world<<<1, 1>>>();
    show("results", p, 5);
    fails_below<<<1, 1>>>(p);
    TRY(cudaDeviceSynchronize());
}
