// Atomics on one address, or on a few, give every thread its own old value, under any mask.
// vectorised: all
#include "../common.cuh"

__global__ void tickets(unsigned *counters, unsigned *taken, unsigned n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && scramble(i) % 3 != 0)
        taken[atomicAdd(&counters[0], 1)] += 1;
    for (unsigned k = 0; k < i % 4; k++)
        atomicAdd(&counters[1 + scramble(i + k) % 3], k + 1);
    atomicMax(&counters[4], scramble(i));
    atomicXor(&counters[5], scramble(i));
    atomicInc(&counters[6], 99);
    atomicDec(&counters[7], 99);
}

__global__ void shared_bins(float *out)
{
    __shared__ float bins[5];
    if (threadIdx.x < 5)
        bins[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(&bins[scramble(threadIdx.x) % 5], (float)threadIdx.x);
    __syncthreads();
    if (threadIdx.x < 5)
        atomicAdd(&out[threadIdx.x], bins[threadIdx.x]);
}

int main()
{
    unsigned *counters = zeros<unsigned>(8), *taken = zeros<unsigned>(5000);
    tickets<<<40, 125>>>(counters, taken, 4990);
    show("counters", counters, 8);
    show("taken", taken, 5000);
    float *sums = zeros<float>(5);
    shared_bins<<<20, 200>>>(sums);
    show("bins", sums, 5);
}
