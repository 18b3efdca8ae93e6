// Every integer atomic under contention in global and shared memory, including the wrapping of Inc and Dec.
#include "../common.cuh"

__device__ void hammer(int *p, int t)
{
    unsigned *u = (unsigned *)p;
    atomicAdd(p, t);
    atomicSub(p + 1, 3);
    atomicMin(p + 2, 50 - t);
    atomicMax(u + 3, (unsigned)(50 - t));
    atomicInc(u + 4, 16);
    atomicDec(u + 5, 22);
    atomicXor(p + 6, t * 40503);
    atomicOr(p + 7, 1 << t % 29);
    atomicAnd(p + 8, ~(1 << t % 23));
}

__global__ void onGlobal(int *p) { hammer(p, blockIdx.x * blockDim.x + threadIdx.x); }

__global__ void onShared(int *p)
{
    __shared__ int s[9];
    int t = threadIdx.x;
    if (t < 9)
        s[t] = t == 8 ? -1 : 0;
    __syncthreads();
    hammer(s, t);
    __syncthreads();
    if (t < 9)
        p[t] = s[t];
}

__global__ void tickets(int *p, int *seen)
{
    int t = blockIdx.x * blockDim.x + threadIdx.x;
    seen[atomicAdd(p, 1)]++;
    atomicAdd(p + 2, atomicExch(p + 1, t));
    if (atomicCAS(p + 3, 0, 7) == 0)
        atomicAdd(p + 4, 1);
}

__global__ void settle(int *p)
{
    p[2] += p[1];
    p[1] = 0;
}

int main()
{
    int *p = zeros<int>(24), *seen = zeros<int>(5000);
    cudaMemset(p + 8, 0xff, 4);
    onGlobal<<<50, 100>>>(p);
    show("global", p, 9);
    onShared<<<1, 333>>>(p);
    show("shared", p, 9);
    tickets<<<50, 100>>>(p + 16, seen);
    settle<<<1, 1>>>(p + 16);
    show("exchange", p + 16, 5);
    show("tickets", seen, 5000);
}
