// Groups of lanes with their own masks shuffle apart from each other, in branches and in loops of different lengths.
#include "../common.cuh"

__global__ void halves(int *out)
{
    int t = threadIdx.x, v = t * t;
    if (t % 32 < 16) {
        for (int step = 8; step > 0; step /= 2)
            v += __shfl_xor_sync(0x0000ffff, v, step);
    } else {
        v = __shfl_sync(0xffff0000, v, 31 - t % 16);
    }
    out[t] = v + __shfl_xor_sync(~0u, v, 16);
}

__global__ void quads(int *out)
{
    int t = threadIdx.x, quad = t % 32 / 4, v = t;
    unsigned mask = 0xfu << (4 * quad);
    for (int i = 0; i <= quad; i++)
        v = v * 3 + __shfl_sync(mask, v, t + 1, 4);
    out[t] = v + (int)(__ballot_sync(mask, v & 2) >> (4 * quad) & 0xf);
}

int main()
{
    int *out = zeros<int>(96);
    halves<<<1, 96>>>(out);
    show("halves", out, 96);
    quads<<<1, 96>>>(out);
    show("quads", out, 96);
}
