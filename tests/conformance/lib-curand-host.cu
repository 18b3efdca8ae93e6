// flags: -lcurand
// cuRAND host API: the default ordering of XORWOW and Philox output, continued across calls.
#include "../common.cuh"

#include <curand.h>

int main()
{
    unsigned *out = zeros<unsigned>(10000);
    for (curandRngType_t type : {CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_PHILOX4_32_10}) {
        curandGenerator_t g;
        curandCreateGenerator(&g, type);
        curandSetPseudoRandomGeneratorSeed(g, 42);
        curandGenerate(g, out, 10000);
        show("integers", out, 10000);
        float f[4];
        curandGenerateUniform(g, (float *)out, 4);
        cudaMemcpy(f, out, sizeof f, cudaMemcpyDeviceToHost);
        printf("uniform %.6f %.6f %.6f %.6f\n", f[0], f[1], f[2], f[3]);
        printf("odd normal count: status %d\n", curandGenerateNormal(g, (float *)out, 3, 0, 1));
        curandDestroyGenerator(g);
    }
}
