// Single-precision arithmetic and conversions in all four rounding modes, bit for bit.
#include <cstdio>

#define MODES(f, ...)                                                                                                  \
    printf(#f " %08x %08x %08x %08x\n", bits(f##_rn(__VA_ARGS__)), bits(f##_rz(__VA_ARGS__)),                          \
           bits(f##_ru(__VA_ARGS__)), bits(f##_rd(__VA_ARGS__)))

__device__ unsigned bits(float f) { return __float_as_uint(f); }

__device__ unsigned bits(int i) { return i; }

__global__ void k(float a, float b, int i)
{
    MODES(__fadd, a, b);
    MODES(__fsub, a, a);
    MODES(__fmul, a, b);
    MODES(__fdiv, a, b);
    MODES(__fmaf, a, b, a);
    MODES(__frcp, b);
    MODES(__fsqrt, fabsf(b));
    MODES(__float2int, a);
    MODES(__int2float, i);
}

int main()
{
    k<<<1, 1>>>(2.5f, 0.1f, 16777217);
    k<<<1, 1>>>(-3e38f, -7.7f, -2147483647);
    k<<<1, 1>>>(-1e-40f, 0.3f, 33554435);
    cudaDeviceSynchronize();
}
