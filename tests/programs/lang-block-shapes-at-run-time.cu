// One kernel serves shapes known when it is built and shapes known only at the launch, in one to three dimensions.
// vectorised: all
#include "../common.cuh"

__global__ void mirror(unsigned *out)
{
    extern __shared__ unsigned cells[];
    unsigned size = blockDim.x * blockDim.y * blockDim.z;
    unsigned rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    cells[rank] = threadIdx.x + 1024 * (threadIdx.y + 1024 * threadIdx.z);
    __syncthreads();
    unsigned v = cells[size - 1 - rank] + cells[threadIdx.y] + cells[threadIdx.x];
    if (threadIdx.y & 1)
        v *= 3;
    for (unsigned z = 0; z < threadIdx.z; z++)
        v += z + blockIdx.y;
    out[block * size + rank] = v + __shfl_sync(~0u, rank, 0);
}

__global__ void without_barrier(unsigned *out)
{
    unsigned x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    unsigned z = blockIdx.z * blockDim.z + threadIdx.z;
    out[(z * gridDim.y * blockDim.y + y) * gridDim.x * blockDim.x + x] += threadIdx.x + 7 * blockIdx.x + 99 * y + z;
}

int main()
{
    const dim3 grid(3, 2, 2);
    const size_t most = 12 * 1024;
    unsigned *out = zeros<unsigned>(most);
    mirror<<<grid, dim3(16, 16), 1024>>>(out);
    without_barrier<<<grid, dim3(8, 4, 2)>>>(out);
    show("constant", out, most);
    const dim3 shapes[] = {{1, 1, 1},    {15, 1, 1},  {17, 1, 1}, {48, 1, 1},  {1000, 1, 1}, {16, 3, 1}, {16, 16, 1},
                           {1024, 1, 1}, {1, 100, 1}, {8, 8, 1},  {33, 7, 1},  {16, 16, 2},  {1, 1, 64}, {5, 3, 7},
                           {4, 4, 4},    {32, 1, 5},  {8, 4, 3},  {2, 512, 1}, {10, 10, 10}, {80, 3, 2}};
    for (dim3 shape : shapes) {
        dim3 block = unknown(shape);
        mirror<<<grid, block, 4096>>>(out);
        without_barrier<<<grid, block>>>(out);
        printf("%u x %u x %u", block.x, block.y, block.z);
        show("", out, most);
    }
}
