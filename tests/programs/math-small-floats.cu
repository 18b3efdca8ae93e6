// The 6-bit and 4-bit formats: every half converts to each in both roundings, and every pattern converts back.
#include "../common.cuh"

#include <cuda_fp4.h>

constexpr int halves = 1 << 16;

__global__ void convert(int *narrowed, int *widened)
{
    int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
    __half_raw h;
    h.x = (unsigned short)i;
    float f = __half2float(h);
    for (cudaRoundMode mode : {cudaRoundNearest, cudaRoundZero})
        narrowed[(mode == cudaRoundZero) * halves + i] =
            __nv_cvt_halfraw_to_fp6(h, __NV_E2M3, mode) | __nv_cvt_float_to_fp6(f, __NV_E3M2, mode) << 8 |
            __nv_cvt_double2_to_fp4x2({f, -1.0 * (i % 9)}, __NV_E2M1, mode) << 16;
    __nv_fp4x4_e2m1 four;
    four.__x = (unsigned short)i;
    __nv_fp6x2_e3m2 two(make_float2((float)(i % 61) / 4 - 7, (float)(i % 31)));
    widened[i] = __nv_cvt_fp6_to_halfraw(i & 63, i & 64 ? __NV_E3M2 : __NV_E2M3).x + (int)(2 * float4(four).z) +
                 (int)(16 * float2(two).x) + two.__x + (int)__nv_fp6_e2m3(i % 9) + __nv_fp4x4_e2m1(float4(four)).__x;
}

int main()
{
    int *narrowed = zeros<int>(2 * halves), *widened = zeros<int>(halves);
    convert<<<halves / 256, 256>>>(narrowed, widened);
    show("narrowed", narrowed, 2 * halves);
    show("widened", widened, halves);
}
