// Barriers inside loops inside nested non-inlined functions, with locals and a local array live across them.
#include "../common.cuh"

__device__ __noinline__ unsigned rotate(unsigned *s, unsigned v, int by)
{
    s[threadIdx.x] = v;
    __syncthreads();
    v = s[(threadIdx.x + by) % blockDim.x];
    __syncthreads();
    return v;
}

__device__ __noinline__ unsigned mix(unsigned *s, unsigned v, int rounds)
{
    unsigned history[4] = {1, 2, 3, 4};
    for (int r = 0; r < rounds; r++) {
        history[v & 3] += v;
        v = v * 3 + rotate(s, v, 31 + r);
    }
    return v + history[threadIdx.x & 3];
}

__global__ void k(unsigned *out)
{
    extern __shared__ unsigned s[];
    unsigned v = threadIdx.x;
    for (int i = 0; i <= blockIdx.x; i++)
        v += mix(s, v, i + 2);
    out[blockIdx.x * blockDim.x + threadIdx.x] = v;
}

int main()
{
    for (int n : {1, 33, 200, 1024}) {
        unsigned *out = zeros<unsigned>(3 * n);
        k<<<3, n, n * 4>>>(out);
        printf("%d", n);
        show("", out, 3 * n);
    }
}
