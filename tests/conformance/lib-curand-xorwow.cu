// vectorised: all
// cuRAND device API: XORWOW sequences with subsequences and offsets, and the distributions built on them.
#include "../common.cuh"

#include <curand_kernel.h>

__global__ void k(unsigned *out)
{
    curandState s;
    curand_init(1234, threadIdx.x, threadIdx.x % 3 * 1000, &s);
    for (int i = 0; i < 4; i++)
        out[threadIdx.x * 4 + i] = curand(&s);
    if (threadIdx.x == 5) {
        float u = curand_uniform(&s), n = curand_normal(&s);
        double d = curand_uniform_double(&s);
        printf("uniform %.6f, normal %.3f, double %.12f\n", u, n, d);
    }
}

int main()
{
    unsigned *out = zeros<unsigned>(160);
    k<<<1, 40>>>(out);
    cudaDeviceSynchronize();
    show("xorwow", out, 160);
}
