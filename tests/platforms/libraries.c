/* Uses each library that every target has, and exits with 0 if the sum of some random numbers is right. */
#include <cuda_runtime_api.h>
#include <cufft.h>
#include <curand.h>
#include <cusparse.h>

enum { COUNT = 262 }; /* twice a large prime */

int main(void)
{
    static float numbers[COUNT];
    static cufftComplex spectrum[COUNT / 2 + 1];
    curandGenerator_t generator;
    cufftHandle plan;
    cusparseHandle_t sparse;
    if (curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT) ||
        curandGenerateNormal(generator, numbers, COUNT, 1, 1) || cufftPlan1d(&plan, COUNT, CUFFT_R2C, 1) ||
        cufftExecR2C(plan, numbers, spectrum) || cusparseCreate(&sparse) || cudaDeviceSynchronize())
        return 1;
    float error = spectrum[0].x;
    for (int i = 0; i < COUNT; i++)
        error -= numbers[i];
    return !(spectrum[0].x > 200 && error * error < 1e-5F);
}
