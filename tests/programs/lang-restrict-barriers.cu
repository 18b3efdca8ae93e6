// __restrict__ promises nothing about other threads: no access moves across a barrier.
// vectorised: all
#include "../common.cuh"

__device__ void smooth(int *__restrict__ cells, unsigned t)
{
    for (int round = 0; round < 3; round++) {
        int left = cells[(t + 127) % 128], first = cells[0];
        __syncthreads();
        cells[t] += left + first;
        __syncthreads();
    }
}

__global__ void exchange(int *__restrict__ global, const int *__restrict__ in)
{
    __shared__ int cells[128];
    unsigned t = threadIdx.x;
    cells[t] = global[t] = in[t];
    __syncthreads();
    smooth(cells, t);
    smooth(global, t);
    int theirs = global[127 - t] + cells[t ^ 65];
    __syncthreads();
    global[t] = theirs;
}

int main()
{
    int *global = zeros<int>(128);
    exchange<<<1, 128>>>(global, noise<int>(128, 90));
    show("exchanged", global, 128);
}
