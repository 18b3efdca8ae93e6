// A small product may overwrite one of its factors, and geam needs no beta, as on a GPU.
// flags: -lcublas
#include "../common.cuh"

#include <cublas_v2.h>

int main()
{
    const cublasOperation_t N = CUBLAS_OP_N;
    float *a = managed<float>(16), *c = managed<float>(4), one = 1, zero = 0;
    for (int i = 0; i < 16; i++)
        a[i] = (float)(i + 1);
    auto leaves = [=](cublasStatus_t status, const std::vector<float> &expected) {
        return status == CUBLAS_STATUS_SUCCESS && download(c, 4) == expected;
    };
    cublasHandle_t h;
    cublasCreate(&h);
    c[0] = c[1] = c[2] = c[3] = 3;
    EXPECT(leaves(cublasSgemm(h, N, N, 2, 2, 2, &one, a, 2, c, 2, &zero, c, 2), {12, 18, 12, 18}));
    c[0] = c[1] = c[2] = c[3] = 3;
    EXPECT(leaves(cublasSgemv(h, N, 4, 4, &one, a, 4, c, 1, &zero, c, 1), {84, 96, 108, 120}));
    EXPECT(leaves(cublasSgeam(h, CUBLAS_OP_T, N, 2, 2, &one, a, 2, nullptr, a + 4, 2, c, 2), {1, 3, 2, 4}));
}
