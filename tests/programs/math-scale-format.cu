// Conversions to and from E8M0, the format of block scales.
#include <cuda_fp8.h>

#include "tabulate.cuh"

#define ROWS(X)                                                                                                        \
    X(__nv_cvt_float_to_e8m0(f, __NV_NOSAT, cudaRoundZero))                                                            \
    X(__nv_cvt_float_to_e8m0(f, __NV_NOSAT, cudaRoundPosInf))                                                          \
    X(__nv_cvt_float_to_e8m0(f, __NV_SATFINITE, cudaRoundPosInf))                                                      \
    X(__nv_cvt_double_to_e8m0(f * 1.00000001, __NV_SATFINITE, cudaRoundPosInf))                                        \
    X(__nv_cvt_double_to_e8m0(f * 0.99999999, __NV_NOSAT, cudaRoundZero))                                              \
    X(__nv_cvt_bfloat16raw_to_e8m0(__float2bfloat16_rz(f), __NV_SATFINITE, cudaRoundZero))                             \
    X(__nv_cvt_e8m0_to_bf16raw(n % 256).x)                                                                             \
    X(__nv_fp8_e8m0(f).__x)

__global__ void convert(Result *out)
{
    unsigned n = blockIdx.x * blockDim.x + threadIdx.x;
    float f = __uint_as_float(n / 2 << 22 | n % 2);
    ROWS(STORE)
}

int main() { tabulate(convert, 8, 256, {ROWS(NAME)}); }
