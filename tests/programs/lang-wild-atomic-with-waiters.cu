// A fault ends the whole launch, also the blocks that spin for the one that died.
// stderr once: relay
#include "../common.cuh"

__global__ void relay(volatile int *flag, int *wild)
{
    if (blockIdx.x == 0) {
        *flag = atomicAdd(wild, 1) + 1;
    } else {
        while (*flag == 0) {
        }
    }
}

int main()
{
    relay<<<4, 32>>>(zeros<int>(1), (int *)0x100);
    TRY(cudaDeviceSynchronize());
}
