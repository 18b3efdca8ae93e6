// fp16 conversions at ties, overflow and subnormals, and half and half2 arithmetic, bit for bit.
#include <cmath>
#include <cstdio>
#include <cuda_fp16.h>

__device__ unsigned bits(__half h) { return __half_as_ushort(h); }

__global__ void k(float f, float g)
{
    __half a = __float2half(f), b = __float2half(g);
    __half2 p = __hfma2(__halves2half2(a, b), __halves2half2(b, b), __halves2half2(a, a));
    printf("%g: convert %04x %04x %04x %04x, int %d, ops %04x %04x %04x %04x %04x, pair %04x %04x, less %d %d\n", f,
           bits(a), bits(__float2half_rz(f)), bits(__float2half_ru(f)), bits(__float2half_rd(f)), __half2int_rn(a),
           bits(a + b), bits(a * b), bits(__hfma(a, a, b)), bits(__hmax(a, b)), bits(__hadd_sat(a, b)),
           bits(__low2half(p)), bits(__high2half(p)), __hlt(a, b), __hltu(a, b));
}

int main()
{
    for (float f : {0.1f, 2049.f, 2051.f, 65519.f, 65520.f, -1e-7f, 2.9802322e-8f, -0.f, INFINITY, NAN})
        k<<<1, 1>>>(f, 0.333f);
    cudaDeviceSynchronize();
}
