// A spin lock contended by lanes of one warp: the holder must make progress while its siblings spin.
#include "../common.cuh"

__global__ void k(int *lock, volatile int *data)
{
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    data[0] = data[0] + 1;
    data[1] = data[1] + threadIdx.x;
    __threadfence();
    atomicExch(lock, 0);
}

int main()
{
    int *p = zeros<int>(3);
    k<<<1, 32>>>(p + 2, p);
    show("one warp", p, 3);
    k<<<6, 70>>>(p + 2, p);
    show("many warps", p, 3);
}
