// A 32-bit index wraps round an array of 4 GiB on the device's heap.
// vectorised: ring
// not for: x86_64-w64 i686
// It needs 64-bit addresses, and pages that cost nothing until they are touched.
#include "../common.cuh"

constexpr size_t size = (size_t)1 << 32;

__global__ void ring(unsigned char *bytes, unsigned head) { bytes[head + threadIdx.x] = threadIdx.x + 1; }
__global__ void ends(const unsigned char *bytes, int *seen) { seen[0] = bytes[0], seen[1] = bytes[size - 1]; }
__global__ void take(unsigned char **bytes) { *bytes = (unsigned char *)malloc(size); }

int main()
{
    EXPECT(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 2 * size) == cudaSuccess);
    unsigned char **taken = managed<unsigned char *>(1);
    take<<<1, 1>>>(taken);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && *taken);
    unsigned char *bytes = *taken;
    int *seen = managed<int>(2);
    ring<<<1, 64>>>(bytes, unknown(-5U));
    ends<<<1, 1>>>(bytes, seen);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && seen[0] == 6 && seen[1] == 5);
}
