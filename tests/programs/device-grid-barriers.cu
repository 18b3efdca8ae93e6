// Cooperative launches that run at the same time each have their own grid barrier, and other launches have none.
#include <cooperative_groups.h>

#include <cassert>

#include "../common.cuh"

namespace cg = cooperative_groups;

__global__ void count(unsigned *arrived)
{
    cg::grid_group grid = cg::this_grid();
    for (unsigned round = 1; round <= 200; round++) {
        atomicAdd(arrived, 1);
        grid.sync();
        assert(grid.is_valid() && *arrived == round * grid.size());
        grid.sync();
    }
}

int main()
{
    unsigned *counters[] = {zeros<unsigned>(1), zeros<unsigned>(1)};
    for (int i = 0; i < 2; i++) {
        cudaStream_t stream;
        cudaStreamCreate(&stream);
        void *arguments[] = {&counters[i]};
        cudaLaunchCooperativeKernel(count, 2 + i, 32, arguments, 0, stream);
    }
    TRY(cudaDeviceSynchronize());
    show("first", counters[0], 1);
    show("second", counters[1], 1);
    count<<<2, 32>>>(counters[0]);
    TRY(cudaDeviceSynchronize());
}
