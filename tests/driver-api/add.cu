// A module for the other tests. Its barrier and its printf need the runtime's services.
#include <stdio.h>

extern "C" __global__ void add(unsigned *to, unsigned amount)
{
    unsigned old = to[threadIdx.x];
    __syncthreads();
    to[threadIdx.x] = old + amount;
    if (threadIdx.x == 0)
        printf("adding %u\n", amount);
}
