// Warps that wait at different __syncthreads calls still meet, as in kernels whose warps have different roles.
#include "../common.cuh"

__global__ void roles(int *out, int rounds)
{
    __shared__ int buffer[2][32];
    int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    if (warp == 2) {
        for (int round = 0; round < rounds; round++) {
            buffer[round & 1][lane] = round * 100 + lane;
            __syncthreads();
        }
    } else {
        int sum = 0;
        for (int round = 0; round < rounds; round++) {
            __syncthreads();
            sum = sum * 3 + buffer[round & 1][(lane + warp + 1) % 32];
        }
        out[threadIdx.x] = sum;
    }
}

__global__ void swap_halves(int *out)
{
    __shared__ int cells[128];
    int t = threadIdx.x;
    if (t < 64) {
        cells[t] = t * t;
        __syncthreads();
        out[t] = cells[t + 64];
    } else {
        cells[t] = -t;
        __syncthreads();
        out[191 - t] = cells[t - 64] + 1;
    }
}

int main()
{
    int *out = zeros<int>(128);
    roles<<<1, 128>>>(out, unknown(5));
    show("roles", out, 128);
    swap_halves<<<1, 128>>>(out);
    show("halves", out, 128);
}
