// A hand-written barrier across a small grid, which may have more blocks than the machine has cores.
// env: WARPCC_THREADS=2
#include "../common.cuh"

__device__ void wait_for_grid(unsigned *arrivals, unsigned round)
{
    __syncthreads();
    if (threadIdx.x == 0) {
        __threadfence();
        atomicAdd(arrivals, 1);
        while (*(volatile unsigned *)arrivals < round * gridDim.x) {
        }
        __threadfence();
    }
    __syncthreads();
}

__global__ void rotate(volatile unsigned *cells, unsigned *arrivals)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x, n = gridDim.x * blockDim.x, mine = i;
    for (unsigned round = 0; round < 4; round++) {
        cells[i] = mine;
        wait_for_grid(arrivals, 2 * round + 1);
        mine = 3 * mine + cells[(i + blockDim.x + 1) % n];
        wait_for_grid(arrivals, 2 * round + 2);
    }
    cells[i] = mine;
}

int main()
{
    for (unsigned blocks : {1, 2, 7, 16}) {
        unsigned *cells = zeros<unsigned>(blocks * 96);
        rotate<<<blocks, 96>>>(cells, zeros<unsigned>(1));
        show("cells", cells, blocks * 96);
    }
}
