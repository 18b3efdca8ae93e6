// The DPX functions and byte swaps.
// vectorised: all
#include <stdio.h>

#define THREE(name) X(name(a, b, c))
#define FAMILY(name)                                                                                                   \
    THREE(__vi##name##3_s32);                                                                                          \
    THREE(__vi##name##3_u32);                                                                                          \
    THREE(__vi##name##3_s16x2);                                                                                        \
    THREE(__vi##name##3_u16x2);                                                                                        \
    THREE(__vi##name##3_s32_relu);                                                                                     \
    THREE(__vi##name##3_s16x2_relu);                                                                                   \
    X(__viadd##name##_s32((int)a / 2, (int)b / 2, c));                                                                 \
    X(__viadd##name##_s32_relu((int)a / 2, (int)b / 2, c));                                                            \
    THREE(__viadd##name##_u32);                                                                                        \
    THREE(__viadd##name##_s16x2);                                                                                      \
    THREE(__viadd##name##_u16x2);                                                                                      \
    THREE(__viadd##name##_s16x2_relu);                                                                                 \
    X(__vi##name##_s32_relu(a, b));                                                                                    \
    X(__vi##name##_s16x2_relu(a, b));                                                                                  \
    X(__vib##name##_s32(a, b, &low));                                                                                  \
    X(low);                                                                                                            \
    X(__vib##name##_u32(a, b, &low));                                                                                  \
    X(low);                                                                                                            \
    X(__vib##name##_s16x2(a, b, &high, &low));                                                                         \
    X(2 * high + low);                                                                                                 \
    X(__vib##name##_u16x2(a, b, &high, &low));                                                                         \
    X(2 * high + low)
#define CALLS                                                                                                          \
    FAMILY(min);                                                                                                       \
    FAMILY(max);                                                                                                       \
    X(__nv_bswap16(a));                                                                                                \
    X(__nv_bswap32(a));                                                                                                \
    X(__nv_bswap64(a * 0x10001ULL * b) >> 16)

__global__ void apply(unsigned *digests)
{
    unsigned a = threadIdx.x * 0x9e3779b9, b = threadIdx.x % 8 ? a * a + 0x85ebca6b : a, c = a * b + 0xc2b2ae35;
    bool high, low;
#define X(call) atomicAdd(digests++, (unsigned)(call) * (2 * threadIdx.x + 1))
    CALLS;
#undef X
}

int main()
{
    unsigned *digests;
    cudaMallocManaged(&digests, 64 * sizeof *digests);
    cudaMemset(digests, 0, 64 * sizeof *digests);
    apply<<<1, 256>>>(digests);
    cudaDeviceSynchronize();
#define X(call) printf("%s: %08x\n", #call, *digests++)
    CALLS;
}
