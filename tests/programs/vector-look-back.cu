// Each thread waits for the same thread of earlier blocks, as in a radix sort. No lane can be waiting for its own warp.
// vectorised: all
#include "../common.cuh"

__global__ void look_back(volatile unsigned *rows, unsigned *out)
{
    const unsigned partial = 1U << 30, whole = 1U << 31, t = threadIdx.x;
    unsigned sum = t;
    rows[blockIdx.x * 256 + t] = sum | partial;
    __syncthreads();
    for (int b = (int)blockIdx.x - 1; b >= 0; b--) {
        unsigned seen;
        do {
            __threadfence_block();
            seen = rows[b * 256 + t];
        } while (!seen);
        sum += seen & (partial - 1);
        if (seen & whole)
            break;
    }
    rows[blockIdx.x * 256 + t] = sum | whole;
    out[t] = sum;
}

int main()
{
    unsigned *rows = managed<unsigned>(65 * 256);
    look_back<<<64, 256>>>(rows, rows + 64 * 256);
    cudaDeviceSynchronize();
    printf("%u\n", rows[63 * 256 + 1] & 0xffff);
}
