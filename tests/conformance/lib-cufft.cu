// flags: -lcufft
// cuFFT: a batched real-to-complex transform of length 12 and its unnormalised inverse, rounded.
#include "../common.cuh"

#include <cmath>
#include <cufft.h>

int main()
{
    float h[24];
    for (int i = 0; i < 24; i++)
        h[i] = i * i % 7;
    float *real = zeros<float>(24);
    cufftComplex *spectrum = zeros<cufftComplex>(14), s[14];
    cudaMemcpy(real, h, sizeof h, cudaMemcpyHostToDevice);
    cufftHandle forward, back;
    cufftPlan1d(&forward, 12, CUFFT_R2C, 2);
    cufftPlan1d(&back, 12, CUFFT_C2R, 2);
    cufftExecR2C(forward, real, spectrum);
    cudaMemcpy(s, spectrum, sizeof s, cudaMemcpyDeviceToHost);
    for (cufftComplex z : s)
        printf("(%ld,%ld) ", lroundf(z.x * 10), lroundf(z.y * 10));
    puts("");
    cufftExecC2R(back, spectrum, real);
    cudaMemcpy(h, real, sizeof h, cudaMemcpyDeviceToHost);
    for (float v : h)
        printf("%ld ", lroundf(v));
    puts("");
    cufftDestroy(forward);
    cufftDestroy(back);
}
