// Float-to-integer casts saturate on the GPU; what NaN becomes depends on the types.
#include <cmath>
#include <cstdio>

__global__ void k(float f)
{
    double d = f;
    printf("%12g: float %d %u %lld %llu | double %d %u %lld\n", f, (int)f, (unsigned)f, (long long)f,
           (unsigned long long)f, (int)d, (unsigned)d, (long long)d);
}

int main()
{
    for (float f : {2.9f, -2.9f, 2147483648.f, -3e9f, 5e9f, 1e19f, 1e30f, INFINITY, -INFINITY, NAN})
        k<<<1, 1>>>(f);
    cudaDeviceSynchronize();
}
