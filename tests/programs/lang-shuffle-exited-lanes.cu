// Lanes that have exited, or never existed, hold up no shuffle or vote, and count for nothing in one.
#include "../common.cuh"

__global__ void after_exit(int *out, int n)
{
    int t = threadIdx.x;
    if (t >= n)
        return;
    int sum = t + 1;
    for (int step = 16; step > 0; step /= 2) {
        int other = __shfl_down_sync(~0u, sum, step);
        if (t + step < n)
            sum += other;
    }
    out[t] = sum;
    out[64 + t] = (int)__ballot_sync(~0u, true);
    out[128 + t] = __all_sync(~0u, t < n) + 2 * __any_sync(~0u, t >= n);
}

// CUDA leaves this value undefined, but common reductions rely on a GPU's answer for lanes past the block's end.
__global__ void absent_lanes(int *out)
{
    int sum = (int)threadIdx.x + 1;
    for (int step = 16; step > 0; step /= 2)
        sum += __shfl_down_sync(~0u, sum, step);
    out[threadIdx.x] = sum;
}

int main()
{
    for (int n : {1, 21, 45}) {
        int *out = zeros<int>(192);
        after_exit<<<1, 64>>>(out, n);
        show("after exit", out, 192);
    }
    int *out = zeros<int>(43);
    absent_lanes<<<1, 43>>>(out);
    show("absent lanes", out, 43);
}
