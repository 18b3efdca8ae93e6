// A cooperative launch with grid.sync() in a loop; a grid too large to be resident is refused.
#include <cooperative_groups.h>

#include "../common.cuh"

namespace cg = cooperative_groups;

__global__ void k(unsigned *p)
{
    __shared__ unsigned kept[48];
    cg::grid_group grid = cg::this_grid();
    unsigned i = grid.thread_rank(), n = grid.size();
    kept[threadIdx.x] = i;
    for (int step = 0; step < 6; step++) {
        p[i] = kept[threadIdx.x];
        grid.sync();
        kept[threadIdx.x] += p[n - 1 - i] * (step + i);
        grid.sync();
    }
    p[i] = kept[threadIdx.x];
}

int main()
{
    unsigned *p = zeros<unsigned>(192);
    void *args[] = {&p};
    TRY(cudaLaunchCooperativeKernel((void *)k, 4, 48, args));
    show("result", p, 192);
    TRY(cudaLaunchCooperativeKernel((void *)k, 10000000, 48, args));
}
