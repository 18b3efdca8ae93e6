// The host can write to a device variable that is declared const.
#include "../common.cuh"

const __constant__ int weights[4] = {1, 2, 3, 4};
const __device__ int offsets[4] = {10, 20, 30, 40};
const __constant__ int blank[4] = {};

__global__ void read(int *p) { p[threadIdx.x] = weights[threadIdx.x] + offsets[threadIdx.x] + blank[threadIdx.x]; }

int main()
{
    int *p = zeros<int>(4), values[4] = {100, 200, 300, 400};
    read<<<1, 4>>>(p);
    show("before", p, 4);
    TRY(cudaMemcpyToSymbol(weights, values, 2 * sizeof(int)));
    TRY(cudaMemcpyToSymbol(offsets, values, 2 * sizeof(int), sizeof(int)));
    TRY(cudaMemcpyToSymbol(blank, values, sizeof values));
    read<<<1, 4>>>(p);
    show("after", p, 4);
    TRY(cudaMemcpyFromSymbol(values, offsets, sizeof values));
    printf("%d %d %d %d\n", values[0], values[1], values[2], values[3]);
}
