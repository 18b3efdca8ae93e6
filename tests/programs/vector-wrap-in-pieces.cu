// A 32-bit index wraps round an array of 4 GiB that is registered in pieces.
// vectorised: ring
// not for: x86_64-w64 i686
// It needs mmap and 64-bit addresses.
#include "../common.cuh"

constexpr size_t size = (size_t)1 << 32;

__global__ void ring(unsigned char *bytes, unsigned head) { bytes[head + threadIdx.x] = threadIdx.x + 1; }
__global__ void ends(const unsigned char *bytes, int *seen) { seen[0] = bytes[0], seen[1] = bytes[size - 1]; }

int main()
{
    auto *bytes = (unsigned char *)mmap(nullptr, size, PROT_READ | PROT_WRITE,
                                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    EXPECT(bytes != MAP_FAILED);
    for (size_t piece : {0, 2, 3, 1})
        EXPECT(cudaHostRegister(bytes + piece * size / 4, size / 4, cudaHostRegisterMapped) == cudaSuccess);
    int *seen = managed<int>(2);
    ring<<<1, 64>>>(bytes, unknown(-5U));
    ends<<<1, 1>>>(bytes, seen);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && seen[0] == 6 && seen[1] == 5);
}
