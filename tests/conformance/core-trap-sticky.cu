// __trap() ends the kernel with a sticky error while the host process carries on.
#include "../common.cuh"

__global__ void k(int bad)
{
    if (threadIdx.x == bad)
        __trap();
}

int main()
{
    void *p;
    k<<<2, 40>>>(-1);
    TRY(cudaDeviceSynchronize());
    k<<<2, 40>>>(35);
    TRY(cudaDeviceSynchronize());
    TRY(cudaGetLastError());
    TRY(cudaMalloc(&p, 16));
    TRY(cudaStreamSynchronize(0));
    puts("host is still running");
}
