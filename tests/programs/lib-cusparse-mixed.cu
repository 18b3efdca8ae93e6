// Products whose operands differ in type, and a triangular solve in COO.
// flags: -lcusparse
#include "../common.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cusparse.h>

static const cusparseOperation_t PLAIN = CUSPARSE_OPERATION_NON_TRANSPOSE;
static const cusparseIndexType_t INDEX = CUSPARSE_INDEX_32I;
static cusparseHandle_t handle;
static char *buffer;

template <class Type> static Type *filled(const std::vector<float> &values)
{
    Type *result = managed<Type>(2 * values.size());
    for (size_t i = 0; i < values.size(); i++)
        result[i] = (Type)values[i];
    return result;
}

template <class Type> static bool holds(const Type *values, const std::vector<float> &expected)
{
    bool is_same = cudaDeviceSynchronize() == cudaSuccess;
    for (size_t i = 0; i < expected.size(); i++)
        is_same &= (float)values[i] == expected[i];
    return is_same;
}

template <class A, class X, class Y, class Scalar>
static bool multiplies(cudaDataType a_type, cudaDataType x_type, cudaDataType y_type, cudaDataType type,
                       const std::vector<float> &expected = {3, 17, 47})
{
    cusparseSpMatDescr_t a;
    cusparseDnVecDescr_t x, y;
    Y *result = filled<Y>({1, 1, 1, 0, 0, 0});
    Scalar alpha[2] = {2}, beta[2] = {1};
    cusparseCreateCsr(&a, 3, 3, 5, filled<int>({0, 1, 3, 5}), filled<int>({0, 0, 1, 1, 2}), filled<A>({1, 2, 3, 4, 5}),
                      INDEX, INDEX, CUSPARSE_INDEX_BASE_ZERO, a_type);
    cusparseCreateDnVec(&x, 3, filled<X>({1, 2, 3, 0, 0, 0}), x_type);
    cusparseCreateDnVec(&y, 3, result, y_type);
    return !cusparseSpMV(handle, PLAIN, alpha, a, x, beta, y, type, CUSPARSE_SPMV_ALG_DEFAULT, buffer) &&
           holds(result, expected);
}

static bool solves_in_coo()
{
    cusparseSpMatDescr_t a;
    cusparseDnVecDescr_t x, y;
    cusparseSpSVDescr_t solver;
    float *result = filled<float>({0, 0, 0}), one = 1;
    size_t bytes;
    cusparseCreateCoo(&a, 3, 3, 5, filled<int>({0, 1, 1, 2, 2}), filled<int>({0, 0, 1, 1, 2}),
                      filled<float>({1, 2, 4, 4, 8}), INDEX, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F);
    cusparseCreateDnVec(&x, 3, filled<float>({1, 6, 3}), CUDA_R_32F);
    cusparseCreateDnVec(&y, 3, result, CUDA_R_32F);
    cusparseSpSV_createDescr(&solver);
    cusparseSpSV_bufferSize(handle, PLAIN, &one, a, x, y, CUDA_R_32F, CUSPARSE_SPSV_ALG_DEFAULT, solver, &bytes);
    cusparseSpSV_analysis(handle, PLAIN, &one, a, x, y, CUDA_R_32F, CUSPARSE_SPSV_ALG_DEFAULT, solver, buffer);
    return !cusparseSpSV_solve(handle, PLAIN, &one, a, x, y, CUDA_R_32F, CUSPARSE_SPSV_ALG_DEFAULT, solver) &&
           holds(result, {1, 1, -0.125});
}

int main()
{
    using Bfloat = __nv_bfloat16;
    cusparseCreate(&handle);
    buffer = zeros<char>(1 << 20);
    EXPECT((multiplies<__half, __half, float, float>(CUDA_R_16F, CUDA_R_16F, CUDA_R_32F, CUDA_R_32F)));
    EXPECT((multiplies<__half, __half, __half, float>(CUDA_R_16F, CUDA_R_16F, CUDA_R_16F, CUDA_R_32F)));
    EXPECT((multiplies<Bfloat, Bfloat, Bfloat, float>(CUDA_R_16BF, CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F)));
    EXPECT((multiplies<int8_t, int8_t, float, float>(CUDA_R_8I, CUDA_R_8I, CUDA_R_32F, CUDA_R_32F)));
    EXPECT((multiplies<float, double, double, double>(CUDA_R_32F, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F)));
    EXPECT((multiplies<float, float, float, float>(CUDA_R_32F, CUDA_C_32F, CUDA_C_32F, CUDA_C_32F, {3, 5, 23, 8, 24})));
    EXPECT(solves_in_coo());
}
