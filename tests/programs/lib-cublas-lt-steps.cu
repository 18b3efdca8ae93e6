// A leading dimension of 0 repeats C's one line, which is how programs add a bias by rows. A vector's does not matter.
// flags: -lcublasLt
#include "../common.cuh"

#include <cublasLt.h>

static cublasLtMatrixLayout_t layout(int rows, int columns, int step, cublasLtOrder_t order)
{
    cublasLtMatrixLayout_t result;
    cublasLtMatrixLayoutCreate(&result, CUDA_R_32F, rows, columns, step);
    cublasLtMatrixLayoutSetAttribute(result, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order);
    return result;
}

// A and B are all ones, and C counts from 0.
static bool adds_line(int m, int n, int b_step, cublasLtOrder_t order)
{
    const int k = 4, line = order == CUBLASLT_ORDER_ROW ? n : m;
    float *ones = managed<float>(k * (m + n)), *c = managed<float>(line), *d = zeros<float>(m * n), one = 1, two = 2;
    for (int i = 0; i < k * (m + n); i++)
        ones[i] = 1;
    for (int i = 0; i < line; i++)
        c[i] = (float)i;
    cublasLtHandle_t handle;
    cublasLtMatmulDesc_t operation;
    cublasLtCreate(&handle);
    cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    bool is_right = !cublasLtMatmul(handle, operation, &one, ones, layout(m, k, m, CUBLASLT_ORDER_COL), ones,
                                    layout(k, n, b_step, CUBLASLT_ORDER_COL), &two, c, layout(m, n, 0, order), d,
                                    layout(m, n, line, order), nullptr, nullptr, 0, nullptr);
    std::vector<float> result = download(d, m * n);
    for (int i = 0; i < m * n; i++)
        is_right &= result[i] == (float)(k + 2 * (i % line));
    return is_right;
}

int main()
{
    EXPECT(adds_line(2, 3, 4, CUBLASLT_ORDER_COL));
    EXPECT(adds_line(600, 400, 4, CUBLASLT_ORDER_COL));
    EXPECT(adds_line(600, 400, 4, CUBLASLT_ORDER_ROW));
    EXPECT(adds_line(2, 1, 1, CUBLASLT_ORDER_COL));
}
