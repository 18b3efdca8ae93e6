// A release build of code that uses libcu++, whose own checks still work.
// flags: -DNDEBUG
// stderr: is checked
#include <cuda/std/cstddef>

__global__ void check(int value) { _CCCL_VERIFY(value, "is checked"); }

int main()
{
    check<<<1, 1>>>(0);
    return cudaDeviceSynchronize() != cudaErrorAssert;
}
