// Old GPUs had no shared atomics, so lanes tagged their stores and read them back to see who won. That is no wait.
// vectorised: all
#include <cstdio>
__global__ void count(unsigned *out)
{
    __shared__ volatile unsigned bins[32];
    unsigned lane = threadIdx.x, mine;
    bins[lane] = 0;
    __syncthreads();
    for (unsigned i = 0; i < 100; i++) {
        unsigned bin = (lane / 4 + i) % 8;
        do {
            mine = lane << 27 | ((bins[bin] & 0x7ffffff) + 1);
            bins[bin] = mine;
        } while (bins[bin] != mine);
    }
    __syncthreads();
    out[lane] = bins[lane] & 0x7ffffff;
}
int main()
{
    unsigned *out, wrong = 0;
    cudaMallocManaged(&out, 128);
    count<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    for (int i = 0; i < 8; i++)
        wrong += out[i] != 400;
    printf("%u wrong\n", wrong);
}
