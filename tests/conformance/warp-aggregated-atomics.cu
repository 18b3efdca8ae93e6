// Stream compaction with __activemask leader election, and __syncwarp ordering shared memory in a sub-warp.
#include "../common.cuh"

__device__ int nextSlot(int *counter)
{
    unsigned active = __activemask(), lane = threadIdx.x % 32;
    int leader = __ffs(active) - 1, base = 0;
    if (lane == leader)
        base = atomicAdd(counter, __popc(active));
    return __shfl_sync(active, base, leader) + __popc(active & ((1u << lane) - 1));
}

__global__ void compact(int *counter, int *out)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i % 3 == 0 || i % 7 == 2)
        out[nextSlot(counter)] = i;
}

__global__ void tally(const int *counter, const int *out, int *seen)
{
    for (int i = threadIdx.x; i < *counter; i += blockDim.x)
        atomicAdd(seen + out[i], 1);
}

__global__ void rotate(int *out)
{
    __shared__ int s[12];
    int t = threadIdx.x, v = t;
    if (t < 12)
        for (int r = 0; r < 5; r++) {
            s[t] = v;
            __syncwarp(0xfff);
            v += s[(t + 1) % 12];
            __syncwarp(0xfff);
        }
    out[t] = v;
}

int main()
{
    int *counter = zeros<int>(1), *out = zeros<int>(4000), *seen = zeros<int>(4000);
    compact<<<40, 100>>>(counter, out);
    tally<<<1, 128>>>(counter, out, seen);
    show("count", counter, 1);
    show("kept", seen, 4000);
    rotate<<<1, 32>>>(out);
    show("rotate", out, 32);
}
