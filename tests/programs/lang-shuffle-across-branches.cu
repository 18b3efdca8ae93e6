// Shuffles and votes with one mask meet although their lanes reach them in different branches.
#include "../common.cuh"

__global__ void two_ways(int *out)
{
    int t = threadIdx.x, v = t * 10;
    if (t % 3 == 0) {
        v = __shfl_sync(~0u, v + 1, (t + 1) % 32);
        out[t] = v;
    } else {
        out[64 + t] = v;
        v = __shfl_sync(~0u, v + 2, (t + 7) % 32);
        out[t] = -v;
    }
}

__global__ void loop_and_line(int *out, int rounds)
{
    int t = threadIdx.x, v = t;
    if (t < 16) {
        for (int i = 0; i < rounds; i++)
            v += __shfl_xor_sync(~0u, v, 16);
    } else {
        v = 3 * __shfl_xor_sync(~0u, v, 16);
        v = 5 + __shfl_xor_sync(~0u, v, 16);
    }
    out[t] = v;
}

__global__ void votes(unsigned *out)
{
    unsigned t = threadIdx.x;
    if (t & 4)
        out[t] = __ballot_sync(~0u, t % 3 == 0);
    else
        out[32 + t] = ~__ballot_sync(~0u, t % 5 == 0);
}

int main()
{
    int *out = zeros<int>(128);
    two_ways<<<1, 64>>>(out);
    show("two ways", out, 128);
    loop_and_line<<<1, 32>>>(out, unknown(2));
    show("loop and line", out, 32);
    unsigned *bits = zeros<unsigned>(64);
    votes<<<1, 32>>>(bits);
    show("votes", bits, 64);
}
