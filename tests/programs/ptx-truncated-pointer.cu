// The low half of a pointer into shared memory serves as its shared address, as on a GPU.
// not for: i686
// A 32-bit pointer has no half to drop, and no GPU runs such code any more.
// vectorised: all
#include "../common.cuh"

__device__ __noinline__ unsigned load(unsigned address)
{
    unsigned value;
    asm volatile("ld.shared.u32 %0, [%1];" : "=r"(value) : "r"(address) : "memory");
    return value;
}

__global__ void swizzle(unsigned *out)
{
    __shared__ __align__(256) unsigned tile[64];
    extern __shared__ unsigned addresses[];
    unsigned t = threadIdx.x;
    tile[t] = 100 * blockIdx.x + t;
    asm volatile("st.shared.u32 [%0], %1;" ::"r"((unsigned)(size_t)&addresses[t]), "r"((unsigned)(size_t)&tile[t])
                 : "memory");
    __syncthreads();
    out[64 * blockIdx.x + t] = load(addresses[63 - t] ^ 16);
}

int main()
{
    unsigned *out = zeros<unsigned>(64 * 500);
    swizzle<<<500, 64, 64 * sizeof(unsigned)>>>(out);
    show("swizzle", out, 64 * 500);
}
