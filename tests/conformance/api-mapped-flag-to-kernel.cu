// A launch is asynchronous: the running kernel waits (with a bound) for a flag the host sets afterwards.
#include "../common.cuh"

__global__ void k(volatile int *p)
{
    for (int i = 0; i < 1 << 30 && !p[0]; i++)
        __nanosleep(200);
    p[1] = p[0] * 2;
}

int main()
{
    int *h;
    cudaHostAlloc(&h, 8, cudaHostAllocMapped);
    volatile int *p = h;
    p[0] = 0;
    p[1] = -1;
    k<<<1, 1>>>(h);
    TRY(cudaStreamQuery(0));
    p[0] = 21;
    TRY(cudaDeviceSynchronize());
    printf("answer %d\n", p[1]);
}
