// flags: --use_fast_math
// Fast math flushes single-precision subnormals, but not double-precision ones and not on the host.
#include <cstdio>

__global__ void k(float tiny, float small, double tinyDouble, float minusTwo)
{
    printf("input %g, result %g, compares equal to zero %d\n", tiny * 4, small * small, tiny == 0);
    printf("double %g\n", tinyDouble * 2);
    printf("powf of a negative base is NaN: %d\n", (int)isnan(powf(minusTwo, -minusTwo + 1)));
    printf("ordinary %.4f %.4f\n", expf(minusTwo), 1 / minusTwo);
}

int main()
{
    k<<<1, 1>>>(1e-40f, 1e-20f, 1e-310, -2.f);
    cudaDeviceSynchronize();
    volatile float tiny = 1e-40f;
    printf("host %g\n", tiny * 4);
}
