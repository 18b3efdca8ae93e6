// An embedding may be all zeros, which does no harm to a single row.
// flags: -lcufft
#include "../common.cuh"

#include <cufft.h>

int main()
{
    int sizes[] = {1, 4}, square[] = {4, 4}, none[] = {0, 0};
    cufftHandle plan;
    EXPECT(cufftPlanMany(&plan, 2, square, none, 1, 16, none, 1, 16, CUFFT_C2C, 1) == CUFFT_SUCCESS);
    EXPECT(cufftPlanMany(&plan, 2, sizes, none, 1, 4, none, 1, 4, CUFFT_C2C, 1) == CUFFT_SUCCESS);
    float *input = managed<float>(8), *output = zeros<float>(8);
    for (int i = 0; i < 8; i++)
        input[i] = (float)i;
    EXPECT(cufftExecC2C(plan, (cufftComplex *)input, (cufftComplex *)output, CUFFT_FORWARD) == CUFFT_SUCCESS);
    EXPECT((download(output, 8) == std::vector<float>{12, 16, -8, 0, -4, -4, 0, -8}));
}
