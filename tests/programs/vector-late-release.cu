// Whoever sees an addition that releases must also see the relaxed ones that came before it.
// vectorised: all
#include "../common.cuh"

constexpr unsigned bin_count = 64;

__global__ void count(unsigned *bins, unsigned *const *done)
{
    atomicAdd(&bins[scramble(blockIdx.x * blockDim.x + threadIdx.x) % bin_count], 1);
    asm volatile("red.release.sys.global.add.u32 [%0], 1;" ::"l"(*done) : "memory");
}

int main()
{
    for (int round = 0; round < 5; round++) {
        unsigned *bins = managed<unsigned>(bin_count), **done = managed<unsigned *>(1);
        *done = managed<unsigned>(1);
        count<<<8192, 256>>>(bins, done);
        unsigned finished = 0, counted = 0;
        while (!finished)
            finished = __atomic_load_n(*done, __ATOMIC_ACQUIRE);
        for (unsigned bin = 0; bin < bin_count; bin++)
            counted += __atomic_load_n(&bins[bin], __ATOMIC_RELAXED);
        EXPECT(counted >= finished);
        EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    }
}
