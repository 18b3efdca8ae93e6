// Warp 0 consumes what the last warp produces, through a one-slot mailbox and spinning instead of barriers.
#include "../common.cuh"

__global__ void k(int *out)
{
    __shared__ volatile int box[32], made, used;
    int warp = threadIdx.x / 32, lane = threadIdx.x % 32, sum = 0;
    if (threadIdx.x == 0) {
        made = 0;
        used = 0;
    }
    __syncthreads();
    for (int i = 0; i < 50; i++) {
        if (warp == 0) {
            while (made <= i) {
            }
            __threadfence_block();
            sum += box[31 - lane] * (i + 1);
            __syncwarp();
            if (lane == 0)
                used = i + 1;
        } else if (warp == 2) {
            while (used < i) {
            }
            box[lane] = i + lane + blockIdx.x;
            __threadfence_block();
            __syncwarp();
            if (lane == 0)
                made = i + 1;
        }
    }
    if (warp == 0)
        out[blockIdx.x * 32 + lane] = sum;
}

int main()
{
    int *out = zeros<int>(128);
    k<<<4, 96>>>(out);
    show("consumed", out, 128);
}
