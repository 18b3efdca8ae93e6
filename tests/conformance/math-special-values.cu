// NaN bit patterns, signed zeros, min and max with NaN, ties in rounding, and subnormals kept by default.
#include <cmath>
#include <cstdio>

#define BITS(x) printf("%s = %08x\n", #x, __float_as_uint(x))

__global__ void k(float zero, float minusZero, float one, float inf, float nan, float tiny)
{
    BITS(zero / zero);
    BITS(inf * zero);
    BITS(nan + one);
    BITS(sqrtf(-one));
    BITS(fminf(nan, one));
    BITS(fmaxf(one, nan));
    BITS(min(one, nan));
    BITS(fminf(zero, minusZero));
    BITS(fmaxf(minusZero, zero));
    BITS(__saturatef(nan));
    BITS(rsqrtf(minusZero));
    BITS(logf(zero));
    BITS(expf(-inf));
    BITS(powf(nan, zero));
    BITS(powf(-one, inf));
    BITS(roundf(2.5f * one));
    BITS(rintf(2.5f * one));
    BITS(ceilf(-0.5f * one));
    BITS(fmodf(-7 * one, 2));
    BITS(sinpif(one));
    BITS(tiny * 0.5f);
    BITS(__fdividef(one, 2e38f * one));
    // NOLINTNEXTLINE(misc-redundant-expression)
    printf("double 0/0 = %016llx, printed as %f and %f\n", __double_as_longlong((double)zero / minusZero), zero / zero,
           -inf);
}

int main()
{
    k<<<1, 1>>>(0.f, -0.f, 1.f, INFINITY, -NAN, 1e-40f);
    cudaDeviceSynchronize();
}
