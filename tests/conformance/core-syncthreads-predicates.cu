// __syncthreads_count, _and and _or, also as a loop condition and with a partial last warp.
#include "../common.cuh"

__global__ void k(int *out)
{
    int t = threadIdx.x, n = blockDim.x;
    int count = __syncthreads_count(t % 3), all = __syncthreads_and(t < n);
    int notAll = __syncthreads_and(t != n - 1), any = __syncthreads_or(t == n - 1 ? 256 : 0),
        none = __syncthreads_or(t >= n);
    int rounds = 0;
    for (int v = t; __syncthreads_or(v > 0); v /= 2)
        rounds++;
    int everyone = __syncthreads_count(-1);
    if (t == n / 2) {
        out[0] = count;
        out[1] = !!all;
        out[2] = !!notAll;
        out[3] = !!any;
        out[4] = !!none;
        out[5] = rounds;
        out[6] = everyone;
    }
}

int main()
{
    int *out = zeros<int>(7);
    for (int n : {1, 7, 33, 250, 1024}) {
        k<<<1, n>>>(out);
        printf("%d", n);
        show("", out, 7);
    }
}
