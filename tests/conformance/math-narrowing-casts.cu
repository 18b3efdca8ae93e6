// Float casts to narrow and unsigned integers, conversion intrinsics out of range, and mixed-sign min and max.
// not for: i686 x86_64-w64
// Its recording needs a 64-bit long.
#include <cmath>
#include <cstdio>

__global__ void k(float f, int i, unsigned u)
{
    printf("%g: u8 %d s8 %d u16 %d s16 %d, intrinsics %d %u %lld %d, lrintf %ld, min %u max %u\n", f, (unsigned char)f,
           (signed char)f, (unsigned short)f, (short)f, __float2int_rd(f), __float2uint_rn(f), __float2ll_ru(f),
           __double2int_rn(f), lrintf(f), min(i, u), max(i, u));
}

int main()
{
    int i = -3;
    for (float f : {100.5f, 255.9f, 300.f, -1.5f, -200.f, 70000.f, 1e10f, -1e30f, NAN})
        k<<<1, 1>>>(f, i++, 2);
    cudaDeviceSynchronize();
}
