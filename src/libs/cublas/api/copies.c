/* copies.c: cublasSetVector and its kin. Host and device memory are one, so setting and getting are the same. */
#include "libs/cublas/call.h"

#include <cublas_api.h>
#include <cuda_runtime_api.h>

/* `stream` is NULL for a copy that is waited for. A vector is a matrix of one row. */
static cublasStatus_t copy(int64_t rows, int64_t columns, int64_t element_size, const void *from, int64_t from_step,
                           void *to, int64_t to_step, const cudaStream_t *stream)
{
    REQUIRE(rows >= 0 && columns >= 0 && element_size > 0 && from_step > 0 && to_step > 0, INVALID_VALUE);
    if (!rows || !columns)
        return CUBLAS_STATUS_SUCCESS;
    size_t width = rows * element_size, from_pitch = from_step * element_size, to_pitch = to_step * element_size;
    cudaError_t error;
    if (columns == 1 || (from_step == rows && to_step == rows))
        error = stream ? cudaMemcpyAsync(to, from, width * columns, cudaMemcpyDefault, *stream)
                       : cudaMemcpy(to, from, width * columns, cudaMemcpyDefault);
    else
        error = stream ? cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, columns, cudaMemcpyDefault, *stream)
                       : cudaMemcpy2D(to, to_pitch, from, from_pitch, width, columns, cudaMemcpyDefault);
    return error ? CUBLAS_STATUS_MAPPING_ERROR : CUBLAS_STATUS_SUCCESS;
}

#define COPIES(verb, suffix, Int)                                                                                      \
    cublasStatus_t cublas##verb##Vector##suffix(__VectorCopy(Int))                                                     \
    {                                                                                                                  \
        return n < 0 ? CUBLAS_STATUS_MAPPING_ERROR : copy(1, n, element_size, x, incx, y, incy, NULL);                 \
    }                                                                                                                  \
    cublasStatus_t cublas##verb##Matrix##suffix(__MatrixCopy(Int))                                                     \
    {                                                                                                                  \
        return copy(rows, columns, element_size, a, lda, b, ldb, NULL);                                                \
    }                                                                                                                  \
    cublasStatus_t cublas##verb##VectorAsync##suffix(__VectorCopy(Int), cudaStream_t stream)                           \
    {                                                                                                                  \
        return n < 0 ? CUBLAS_STATUS_MAPPING_ERROR : copy(1, n, element_size, x, incx, y, incy, &stream);              \
    }                                                                                                                  \
    cublasStatus_t cublas##verb##MatrixAsync##suffix(__MatrixCopy(Int), cudaStream_t stream)                           \
    {                                                                                                                  \
        return copy(rows, columns, element_size, a, lda, b, ldb, &stream);                                             \
    }

COPIES(Set, , int)
COPIES(Get, , int)
COPIES(Set, _64, int64_t)
COPIES(Get, _64, int64_t)
