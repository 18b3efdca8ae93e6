// Direct and mutual recursion whose depth differs from lane to lane.
#include "../common.cuh"

__device__ int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

__device__ __noinline__ unsigned down(unsigned n, unsigned *parent);

__device__ __noinline__ unsigned up(unsigned n, unsigned *parent)
{
    unsigned mine = n;
    *parent += 1;
    if (!n)
        return 1;
    unsigned r = down(n - 1, &mine);
    return r * 3 + mine;
}

__device__ __noinline__ unsigned down(unsigned n, unsigned *parent)
{
    *parent ^= 5;
    return n ? up(n - 1, parent) + n : 2;
}

__global__ void k(unsigned *out)
{
    unsigned t = threadIdx.x, root = 0;
    out[t] = fib(t % 15);
    unsigned r = up(t * 3, &root);
    out[45 + t] = r + root;
}

int main()
{
    cudaDeviceSetLimit(cudaLimitStackSize, 16384);
    unsigned *out = zeros<unsigned>(90);
    k<<<1, 45>>>(out);
    show("fib", out, 45);
    show("mutual", out + 45, 45);
}
