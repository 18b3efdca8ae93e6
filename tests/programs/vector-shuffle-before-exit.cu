// A barrier shows what exiting lanes wrote, also when they first shuffled among themselves.
// vectorised: all
#include "../common.cuh"

__global__ void upper_half_exits(int *out)
{
    __shared__ int slots[64];
    int t = threadIdx.x;
    slots[t] = 0;
    __syncthreads();
    if (t % 32 < 16) {
        __syncthreads();
        out[t] = slots[t + 16];
    } else {
        slots[t] = __shfl_xor_sync(0xffff0000U, t, 1);
    }
}

// Here the lanes that skip the barrier have to wait for the others.
__global__ void all_shuffle_afterwards(int *out, bool never)
{
    int t = threadIdx.x;
    if (t % 32 < 16) {
        out[64 + t] = t;
        if (never)
            __syncthreads();
    }
    out[t] = __shfl_xor_sync(~0U, t, 16);
}

int main()
{
    int *out = zeros<int>(128);
    upper_half_exits<<<1, 64>>>(out);
    show("upper half exits", out, 128);
    all_shuffle_afterwards<<<1, 64>>>(out, unknown(false));
    show("all shuffle afterwards", out, 128);
}
