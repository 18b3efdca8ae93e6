// Warp-synchronous code on volatile memory: all lanes read before any writes, statement by statement.
#include "../common.cuh"

__global__ void scan(const int *in, int *out)
{
    __shared__ volatile int cells[4][48];
    unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    volatile int *mine = &cells[warp][16 + lane];
    cells[warp][lane] = 0;
    *mine = in[threadIdx.x];
    for (int step = 1; step < 32; step *= 2)
        *mine = *mine + mine[-step];
    out[threadIdx.x] = cells[warp][47 - lane];
}

int main()
{
    int *out = zeros<int>(128);
    scan<<<1, 128>>>(noise<int>(128, 50), out);
    show("scan", out, 128);
}
