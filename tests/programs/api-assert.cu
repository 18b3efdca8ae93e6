// stderr: block: [1,0,0], thread: [3,1,0] Assertion `value != 7` failed.
// A failed assert is sticky, and the output before it is kept.
#include "../common.cuh"

#include <cassert>

__global__ void check(int base)
{
    int value = blockIdx.x ? base + threadIdx.y * 4 + threadIdx.x : 0;
    if (value == 7)
        printf("about to fail\n");
    assert(value != 7);
}

int main()
{
    int n;
    check<<<2, dim3(4, 2)>>>(0);
    TRY(cudaDeviceSynchronize());
    TRY(cudaGetLastError());
    TRY(cudaGetLastError());
    TRY(cudaGetDevice(&n));
    TRY(cudaGetDeviceCount(&n));
    TRY(cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 0));
    TRY(cudaSetDevice(0));
    TRY(cudaFree(nullptr));
    TRY(cudaDeviceReset());
    TRY(cudaGetLastError());
}
