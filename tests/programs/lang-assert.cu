// A failed assert names its thread and condition, and leaves a sticky error; one in an inactive lane does not fire.
// stderr once: block: [1,0,0], thread: [37,0,0] Assertion `i != bad` failed.
#include "../common.cuh"

#include <cassert>

__global__ void check(int *out, unsigned n, unsigned bad)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        assert(i != bad);
        out[i] = 1;
    }
}

int main()
{
    int *out = zeros<int>(128);
    check<<<2, 64>>>(out, 100, 101);
    TRY(cudaDeviceSynchronize());
    check<<<2, 64>>>(out, 128, 101);
    TRY(cudaDeviceSynchronize());
    TRY(cudaGetLastError());
    TRY(cudaMemset(out, 0, 4));
}
