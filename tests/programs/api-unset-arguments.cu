// A lane may give a shuffle a variable that only the source lane has set.
#include "../common.cuh"

#include <cassert>
#include <cooperative_groups.h>

__global__ void reserve(unsigned *next, unsigned *places)
{
    auto active = cooperative_groups::coalesced_threads();
    unsigned first, second;
    if (threadIdx.x % 32 == 0) {
        first = atomicAdd(next, 32);
        second = atomicAdd(next + 1, 32);
    }
    first = active.shfl(first, 0);        // NOLINT(clang-analyzer-core.CallAndMessage,clang-diagnostic-*)
    second = __shfl_sync(~0u, second, 0); // NOLINT(clang-analyzer-core.CallAndMessage,clang-diagnostic-*)
    atomicAdd(places + (first + threadIdx.x % 32) % 64, 1);
    atomicAdd(places + (second + threadIdx.x % 32) % 64, 1);
}

int main()
{
    unsigned *p = zeros<unsigned>(66), got[66];
    reserve<<<1, 64>>>(p + 64, p);
    cudaMemcpy(got, p, sizeof got, cudaMemcpyDeviceToHost);
    for (int i = 0; i < 66; i++)
        assert(got[i] == (i < 64 ? 2 : 64));
}
