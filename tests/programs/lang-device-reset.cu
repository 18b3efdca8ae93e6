// cudaDeviceReset gives every device variable its first value again, also pointers and a function's statics.
#include "../common.cuh"

__device__ int initialised = 7;
__device__ int blank[3];
__device__ int *pointer = &initialised;
__constant__ int scale = 2;

__global__ void advance(int *out)
{
    static int calls = 100;
    out[0] = ++calls;
    out[1] = initialised *= scale;
    out[2] = ++blank[2];
    out[3] = *pointer;
    pointer = &blank[2];
}

int main()
{
    for (int life = 0; life < 2; life++) {
        int *out = zeros<int>(4), five = 5;
        advance<<<1, 1>>>(out);
        show("fresh", out, 4);
        cudaMemcpyToSymbol(scale, &five, sizeof five);
        advance<<<1, 1>>>(out);
        show("used", out, 4);
        TRY(cudaDeviceReset());
    }
}
