// The classic reduction whose last warp relies on lockstep and volatile instead of barriers.
#include "../common.cuh"

__device__ void lastWarp(volatile int *s, int t)
{
    s[t] += s[t + 32];
    s[t] += s[t + 16];
    s[t] += s[t + 8];
    s[t] += s[t + 4];
    s[t] += s[t + 2];
    s[t] += s[t + 1];
}

__global__ void k(int *out, int n)
{
    extern __shared__ int s[];
    int t = threadIdx.x, sum = 0;
    for (int i = blockIdx.x * blockDim.x + t; i < n; i += gridDim.x * blockDim.x)
        sum += i % 97;
    s[t] = sum;
    __syncthreads();
    for (int d = blockDim.x / 2; d > 32; d /= 2) {
        if (t < d)
            s[t] += s[t + d];
        __syncthreads();
    }
    if (t < 32)
        lastWarp(s, t);
    if (t == 0)
        out[blockIdx.x] = s[0];
}

int main()
{
    int *out = zeros<int>(6);
    for (int n : {64, 256, 1024}) {
        k<<<6, n, n * 4>>>(out, 100003);
        printf("%d", n);
        show("", out, 6);
    }
}
