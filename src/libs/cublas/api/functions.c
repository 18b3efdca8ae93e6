/* functions.c: the functions of the current interface that compute. */
#include "libs/cublas/api/entry.h"
#include "libs/cublas/formats.h"

#define __Function(Type, name, routine, items)                                                                         \
    Type name(cublasHandle_t handle __Declarations(items))                                                             \
    {                                                                                                                  \
        return call_submit(route_of(handle), CALL(routine, items));                                                    \
    }
#define __IS_V2 1
#include <warpcc/blas/expand.def>
#define __IS_64 1
#include <warpcc/blas/expand.def>

cublasStatus_t cublasGemmGroupedBatchedEx(cublasHandle_t handle, const cublasOperation_t transa[],
                                          const cublasOperation_t transb[], const int m[], const int n[], const int k[],
                                          const void *alpha, const void *const a[], cudaDataType a_type,
                                          const int lda[], const void *const b[], cudaDataType b_type, const int ldb[],
                                          const void *beta, void *const c[], cudaDataType c_type, const int ldc[],
                                          int group_count, const int group_size[], cublasComputeType_t compute_type)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(group_count >= 0, INVALID_VALUE);
    REQUIRE(!group_count || (transa && transb && m && n && k && alpha && lda && ldb && beta && ldc && group_size),
            INVALID_VALUE);
    REQUIRE(handle->route.pointer_mode == CUBLAS_POINTER_MODE_HOST, NOT_SUPPORTED);
    size_t scalar_bytes = format_of(format_of_scalars(compute_type, c_type)).bytes;
    /* The first pass only checks, so that a bad group leaves every result alone. */
    for (int runs = 0; runs < 2; runs++) {
        for (size_t i = 0, first = 0; i < (size_t)group_count; first += group_size[i++]) {
            REQUIRE(group_size[i] >= 0, INVALID_VALUE);
            CHECK(cublasGemmBatchedEx(handle, transa[i], transb[i], m[i], n[i], k[i],
                                      (const char *)alpha + i * scalar_bytes, a + first, a_type, lda[i], b + first,
                                      b_type, ldb[i], (const char *)beta + i * scalar_bytes, c + first, c_type, ldc[i],
                                      runs ? group_size[i] : 0, compute_type, CUBLAS_GEMM_DEFAULT));
        }
    }
    return CUBLAS_STATUS_SUCCESS;
}

#define GROUPED_GEMM(name, Type, compute_type)                                                                         \
    __GroupedGemm(name, Type)                                                                                          \
    {                                                                                                                  \
        cudaDataType type = TYPE_OF(alpha);                                                                            \
        return cublasGemmGroupedBatchedEx(handle, transa, transb, m, n, k, alpha, (const void *const *)a, type, lda,   \
                                          (const void *const *)b, type, ldb, beta, (void *const *)c, type, ldc,        \
                                          group_count, group_size, compute_type);                                      \
    }

GROUPED_GEMM(cublasSgemmGroupedBatched, float, CUBLAS_COMPUTE_32F)
GROUPED_GEMM(cublasDgemmGroupedBatched, double, CUBLAS_COMPUTE_64F)
