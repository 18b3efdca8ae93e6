// fp16, bf16 and fp8, with every 16-bit pattern as the first operand. The expected output was not recorded on a GPU: it
// comes from the host functions of CUDA 13 and, where there are none, from exact arithmetic.
#include <cuda_fp8.h>

#include "tabulate.cuh"

// clang-format off
#define ARITHMETIC(X) \
    X(a + b) X(a - b) X(a * b) X(__hadd_sat(a, b)) X(__hmul_sat(a, b)) X(__hfma(a, b, c)) X(__hfma_sat(a, b, c)) \
    X(__hfma_relu(a, b, c)) X(__hmin(a, b)) X(__hmax(a, b)) X(__hmax(a, -a)) X(__hmin_nan(a, b)) X(__hneg(a)) \
    X(__habs(a)) X(__hisinf(a)) X(__hisnan(a)) X(__hne(a, b)) X(__hgeu(a, b)) X(a != b) X(__hlt2(p, q)) \
    X(__hleu2_mask(p, q)) X(__hbge2(p, q)) X(p != q) X(__hcmadd(p, q, p)) X(hfloor(a)) X(hrint(a)) X((int)a) \
    X((unsigned short)a) X((signed char)a) X((unsigned char)a) X((long long)a) X((bool)a) X(Half(real)) \
    X(Half(wide)) X(Half((int)word)) X(Half(big)) X(Half(-(long long)(big / 2)))
// clang-format on
// clang-format off
#define FP16(X) \
    X(__float2half_rz(real)) X(__float2half_ru(real)) X(__float2half_rd(real)) X(__int2half_ru(word)) \
    X(__ull2half_rd(big)) X(__ushort2half_rz(word)) X(__half2int_rn(h)) X(__half2short_rd(h)) X(__half2ull_ru(h)) \
    X(__half2uint_rz(h))
// clang-format on
// clang-format off
#define BF16(X) \
    X(__float2bfloat16_rz(real)) X(__float2bfloat16_ru(real)) X(__float2bfloat16_rd(real)) \
    X(__int2bfloat16_ru(word)) X(__ull2bfloat16_rd(big)) X(__ushort2bfloat16_rz(word)) X(__bfloat162int_rn(g)) \
    X(__bfloat162short_rd(g)) X(__bfloat162ull_ru(g)) X(__bfloat162uint_rz(g)) X(__bfloat162float(g))
// clang-format on
// clang-format off
#define FP8(X) \
    X(__nv_fp8_e4m3(h)) X(__nv_fp8_e5m2(h)) X(__nv_fp8_e4m3(wide)) X(__nv_fp8_e5m2(real)) \
    X(__nv_cvt_halfraw_to_fp8(h, __NV_NOSAT, __NV_E4M3)) X(__nv_cvt_halfraw_to_fp8(h, __NV_NOSAT, __NV_E5M2)) \
    X(__nv_cvt_fp8_to_halfraw(i, __NV_E4M3)) X(__nv_cvt_fp8_to_halfraw(i, __NV_E5M2)) \
    X(__nv_fp8x4_e4m3(make_float4(real, h, 1, -2))) X((int)__nv_fp8_e5m2(h)) X(__nv_bfloat16(h))
// clang-format on

struct Operands {
    unsigned i, word;
    float real;
    double wide;
    unsigned long long big;

    // Half of the wider operands lie on or beside a tie.
    __device__ Operands() : i(blockIdx.x * blockDim.x + threadIdx.x), word(mix(i))
    {
        real = __uint_as_float(i << 16 | (word & 1 ? word >> 16 : word & 0xf002));
        wide = __longlong_as_double(__double_as_longlong(isnan(real) ? 1 : real) ^ (word >> 8 & 1));
        big = ((unsigned long long)word << 48 | (word >> 20 & 1)) >> i % 64;
    }
};

#define OPERANDS                                                                                                       \
    Operands operands;                                                                                                 \
    auto [i, word, real, wide, big] = operands;

template <class Half, class Half2, class Raw> __global__ void arithmetic(Result *out)
{
    OPERANDS
    Half a = Raw{(unsigned short)i}, b = Raw{(unsigned short)word}, c = Raw{(unsigned short)(word >> 16)};
    Half2 p(a, b), q(c, a);
    ARITHMETIC(STORE)
}

__global__ void conversions(Result *out)
{
    OPERANDS
    __half h = __ushort_as_half(i);
    __nv_bfloat16 g = __ushort_as_bfloat16(i);
    FP16(STORE) BF16(STORE) FP8(STORE)
}

int main()
{
    tabulate(arithmetic<__half, __half2, __half_raw>, 256, 256, {ARITHMETIC(NAME)});
    tabulate(arithmetic<__nv_bfloat16, __nv_bfloat162, __nv_bfloat16_raw>, 256, 256, {ARITHMETIC(NAME)});
    tabulate(conversions, 256, 256, {FP16(NAME) BF16(NAME) FP8(NAME)});
}
