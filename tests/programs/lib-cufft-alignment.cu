// cuFFT wants its arrays aligned as complex numbers are, the real ones too.
// flags: -lcufft
#include <cufftXt.h>

#include "../common.cuh"

int main()
{
    char *input = zeros<char>(1 << 16), *output = zeros<char>(1 << 16);
    for (cufftType type : {CUFFT_C2C, CUFFT_R2C, CUFFT_C2R, CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D}) {
        bool is_double = type == CUFFT_Z2Z || type == CUFFT_D2Z || type == CUFFT_Z2D;
        int direction = type == CUFFT_C2R || type == CUFFT_Z2D ? CUFFT_INVERSE : CUFFT_FORWARD,
            real = is_double ? 8 : 4;
        for (int length : {64, 15, 1009}) {
            cufftHandle plan;
            EXPECT(cufftPlan1d(&plan, length, type, 1) == CUFFT_SUCCESS);
            printf("type %#x, length %d:", type, length);
            for (int shift : {real, 2 * real}) {
                printf(" %d", cufftXtExec(plan, input + shift, output, direction));
                printf(" %d", cufftXtExec(plan, input, output + shift, direction));
            }
            printf(" %s\n", cudaGetErrorName(cudaDeviceSynchronize()));
            cufftDestroy(plan);
        }
    }
}
