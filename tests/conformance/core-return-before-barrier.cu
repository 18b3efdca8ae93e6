// The "if (i >= n) return;" idiom: threads that have exited do not hold up __syncthreads.
#include "../common.cuh"

__global__ void k(int *out, int n)
{
    __shared__ int s[128];
    int base = blockIdx.x * 128, i = base + threadIdx.x;
    if (i >= n)
        return;
    int live = min(128, n - base);
    s[threadIdx.x] = i * i;
    __syncthreads();
    int v = s[live - 1 - threadIdx.x];
    __syncthreads();
    s[threadIdx.x] = v + 1;
    __syncthreads();
    out[i] = s[(threadIdx.x + 1) % live];
}

int main()
{
    for (int n : {1, 31, 129, 200, 352}) {
        int *out = zeros<int>(n);
        k<<<3, 128>>>(out, n);
        printf("%d", n);
        show("", out, n);
    }
}
