// ldmatrix, stmatrix and mma. The operands are short numbers, so that every sum is exact in any order.
// flags: -arch=sm_90
// vectorised: all
#include "../common.cuh"

__global__ void tiles(unsigned *out)
{
    __shared__ __align__(16) unsigned from[128], to[128];
    unsigned t = threadIdx.x % 32, r[4];
    for (unsigned i = t; i < 128; i += 32)
        from[i] = scramble(i);
    __syncwarp();
    unsigned row = (unsigned)__cvta_generic_to_shared(from + 4 * (t * 5 % 32));
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
                 : "r"(row)
                 : "memory");
    out[t] = r[0] + 3 * r[1] + 5 * r[2] + 7 * r[3];
    asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.b16 {%0, %1}, [%2];"
                 : "=r"(r[0]), "=r"(r[1])
                 : "l"(from + 4 * t)
                 : "memory");
    out[32 + t] = r[0] + 3 * r[1];
    asm volatile("stmatrix.sync.aligned.m8n8.x4.trans.b16 [%4], {%0, %1, %2, %3};" ::"r"(r[0]), "r"(r[1]), "r"(r[2]),
                 "r"(r[3]), "l"(to + 4 * t)
                 : "memory");
    __syncwarp();
    out[64 + t] = to[t] + 3 * to[32 + t] + 5 * to[64 + t] + 7 * to[96 + t];
}

// Random bits where `varying` has ones, over `fixed`.
__device__ unsigned operand(unsigned index, unsigned fixed, unsigned varying)
{
    return fixed | (scramble(threadIdx.x * 16 + index) & varying);
}

#define PRODUCT(name, instruction, fixed, varying, sum_fixed, sum_varying)                                             \
    __global__ void name(unsigned *out)                                                                                \
    {                                                                                                                  \
        unsigned in[6], sums[4];                                                                                       \
        for (int i = 0; i < 6; i++)                                                                                    \
            in[i] = operand(i, fixed, varying);                                                                        \
        for (int i = 0; i < 4; i++)                                                                                    \
            sums[i] = operand(6 + i, sum_fixed, sum_varying);                                                          \
        asm("mma.sync.aligned." instruction ";"                                                                        \
            : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])                                               \
            : "r"(in[0]), "r"(in[1]), "r"(in[2]), "r"(in[3]), "r"(in[4]), "r"(in[5]));                                 \
        for (int i = 0; i < 4; i++)                                                                                    \
            out[32 * i + threadIdx.x] = sums[i];                                                                       \
    }

#define LONG " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3}"
#define SHORT " {%0, %1, %2, %3}, {%4, %5}, {%8}, {%0, %1, %2, %3}"

PRODUCT(f16_to_f32, "m16n8k16.row.col.f32.f16.f16.f32" LONG, 0x3c003c00, 0x83808380, 0x40000000, 0x80700000)
PRODUCT(f16_to_f16, "m16n8k8.row.col.f16.f16.f16.f16 {%0, %1}, {%4, %5}, {%8}, {%2, %3}", 0x3c003c00, 0x83008300,
        0x40004000, 0x83008300)
PRODUCT(bf16, "m16n8k8.row.col.f32.bf16.bf16.f32" SHORT, 0x3f803f80, 0x80708070, 0x40000000, 0x80700000)
PRODUCT(tf32, "m16n8k8.row.col.f32.tf32.tf32.f32" LONG, 0x3f800000, 0x80701fff, 0x40000000, 0x80700000)
PRODUCT(fp8, "m16n8k32.row.col.f32.e4m3.e5m2.f32" LONG, 0x38383838, 0x86868686, 0x40000000, 0x80700000)
PRODUCT(bytes, "m16n8k32.row.col.s32.s8.u8.s32" LONG, 0, ~0U, 0, ~0U)
PRODUCT(saturating, "m8n8k16.row.col.satfinite.s32.u8.u8.s32 {%0, %1}, {%4}, {%8}, {%2, %3}", 0, ~0U, 0x7ff80000,
        0x7ffff)
PRODUCT(nibbles, "m16n8k32.row.col.s32.s4.s4.s32" SHORT, 0, ~0U, 0, 255)
PRODUCT(single_bits, "m16n8k256.row.col.s32.b1.b1.s32.and.popc" LONG, 0, ~0U, 0, 255)

__global__ void doubles(unsigned *out)
{
    double a = operand(0, 0, 255), b = operand(1, 0, 255), c = operand(2, 0, 255), d = operand(3, 0, 255);
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
        : "+d"(c), "+d"(d)
        : "d"(a), "d"(b));
    out[threadIdx.x] = (unsigned)c;
    out[32 + threadIdx.x] = (unsigned)d;
}

#define QUAD_PAIRS(instruction)                                                                                        \
    asm("mma.sync.aligned.m8n8k4." instruction ";"                                                                     \
        : "+r"(s[0]), "+r"(s[1]), "+r"(s[2]), "+r"(s[3]), "+r"(s[4]), "+r"(s[5]), "+r"(s[6]), "+r"(s[7])               \
        : "r"(in[0]), "r"(in[1]), "r"(in[2]), "r"(in[3]))
#define FLOATS                                                                                                         \
    ".f32.f16.f16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%0, %1, %2, %3, %4, %5, %6, %7}"

__global__ void quad_pairs(unsigned *out)
{
    unsigned in[4], s[8] = {};
    for (int i = 0; i < 4; i++)
        in[i] = operand(i, 0x3c003c00, 0x83008300);
    QUAD_PAIRS("row.row.f16.f16.f16.f16 {%0, %1, %2, %3}, {%8, %9}, {%10, %11}, {%0, %1, %2, %3}");
    for (int i = 0; i < 4; i++)
        out[32 * i + threadIdx.x] = s[i];
    for (int i = 0; i < 8; i++)
        s[i] = operand(4 + i, 0x40000000, 0x80700000);
    QUAD_PAIRS("row.col" FLOATS);
    QUAD_PAIRS("col.row" FLOATS);
    for (int i = 0; i < 8; i++)
        out[32 * (i / 2) + threadIdx.x] += s[i] >> i % 2 * 9;
}

#define RUN(kernel) (kernel<<<1, 32>>>(out), show(#kernel, out, 128))

int main()
{
    unsigned *out = zeros<unsigned>(128);
    RUN(tiles);
    RUN(f16_to_f32);
    RUN(f16_to_f16);
    RUN(bf16);
    RUN(tf32);
    RUN(fp8);
    RUN(bytes);
    RUN(saturating);
    RUN(nibbles);
    RUN(single_bits);
    RUN(doubles);
    RUN(quad_pairs);
}
