// Thread and block indices, and the x-fastest packing of threads into warps, for odd block shapes.
#include "../common.cuh"

__global__ void k(unsigned *out)
{
    unsigned t = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    unsigned b = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    unsigned n = blockDim.x * blockDim.y * blockDim.z, live = min(32u, n - t / 32 * 32);
    unsigned id = threadIdx.x + 1024 * threadIdx.y + 65536 * threadIdx.z;
    unsigned first = __shfl_sync(0xffffffffu >> (32 - live), id, 0);
    out[b * n + t] = id + 7 * first + 1000003 * blockIdx.x + 10007 * blockIdx.y + 101 * blockIdx.z;
}

int main()
{
    const dim3 shapes[] = {{1}, {7}, {33}, {48}, {16, 16}, {8, 8, 8}, {5, 7, 3}, {1024}, {1, 1, 64}, {1, 100}};
    for (dim3 s : shapes) {
        size_t n = 24 * s.x * s.y * s.z;
        unsigned *out = zeros<unsigned>(n);
        k<<<dim3(2, 3, 4), s>>>(out);
        printf("%ux%ux%u", s.x, s.y, s.z);
        show("", out, n);
        cudaFree(out);
    }
}
