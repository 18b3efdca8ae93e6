/* cusparse.h: sparse matrices. This is a part of cuSPARSE: products, triangular solves and incomplete LU. */
#ifndef CUSPARSE_H_
#define CUSPARSE_H_

#include "cuComplex.h"
#include "cuda_runtime_api.h"
#include "library_types.h"

#include <stdint.h>
#include <stdio.h>

#define CUSPARSEAPI
#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 6
#define CUSPARSE_VER_PATCH 3
#define CUSPARSE_VERSION (CUSPARSE_VER_MAJOR * 1000 + CUSPARSE_VER_MINOR * 100 + CUSPARSE_VER_PATCH)

#define WARPCC_SPARSE_STATUSES(X)                                                                                      \
    X(CUSPARSE_STATUS_SUCCESS, "success")                                                                              \
    X(CUSPARSE_STATUS_NOT_INITIALIZED, "initialization error")                                                         \
    X(CUSPARSE_STATUS_ALLOC_FAILED, "out of memory")                                                                   \
    X(CUSPARSE_STATUS_INVALID_VALUE, "invalid value")                                                                  \
    X(CUSPARSE_STATUS_ARCH_MISMATCH, "architecture mismatch")                                                          \
    X(CUSPARSE_STATUS_MAPPING_ERROR, "mapping error")                                                                  \
    X(CUSPARSE_STATUS_EXECUTION_FAILED, "execution failed")                                                            \
    X(CUSPARSE_STATUS_INTERNAL_ERROR, "internal error")                                                                \
    X(CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, "matrix type not supported")                                          \
    X(CUSPARSE_STATUS_ZERO_PIVOT, "zero pivot")                                                                        \
    X(CUSPARSE_STATUS_NOT_SUPPORTED, "operation not supported")                                                        \
    X(CUSPARSE_STATUS_INSUFFICIENT_RESOURCES, "insufficient resources")

#define WARPCC_SPARSE_STATUS(name, text) name,
typedef enum { WARPCC_SPARSE_STATUSES(WARPCC_SPARSE_STATUS) } cusparseStatus_t;
#undef WARPCC_SPARSE_STATUS

typedef enum { CUSPARSE_POINTER_MODE_HOST, CUSPARSE_POINTER_MODE_DEVICE } cusparsePointerMode_t;
typedef enum { CUSPARSE_FILL_MODE_LOWER, CUSPARSE_FILL_MODE_UPPER } cusparseFillMode_t;
typedef enum { CUSPARSE_DIAG_TYPE_NON_UNIT, CUSPARSE_DIAG_TYPE_UNIT } cusparseDiagType_t;
typedef enum { CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE } cusparseIndexBase_t;
typedef enum { CUSPARSE_INDEX_16U = 1, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_64I } cusparseIndexType_t;
typedef enum { CUSPARSE_FORMAT_CSR = 1, CUSPARSE_FORMAT_CSC, CUSPARSE_FORMAT_COO } cusparseFormat_t;
typedef enum { CUSPARSE_ORDER_COL = 1, CUSPARSE_ORDER_ROW } cusparseOrder_t;
typedef enum { CUSPARSE_SPMAT_FILL_MODE, CUSPARSE_SPMAT_DIAG_TYPE } cusparseSpMatAttribute_t;
typedef enum {
    CUSPARSE_MATRIX_TYPE_GENERAL,
    CUSPARSE_MATRIX_TYPE_SYMMETRIC,
    CUSPARSE_MATRIX_TYPE_HERMITIAN,
    CUSPARSE_MATRIX_TYPE_TRIANGULAR
} cusparseMatrixType_t;
typedef enum {
    CUSPARSE_OPERATION_NON_TRANSPOSE,
    CUSPARSE_OPERATION_TRANSPOSE,
    CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE
} cusparseOperation_t;

/* These choose among a GPU's methods, and change nothing here. */
typedef enum { CUSPARSE_SOLVE_POLICY_NO_LEVEL, CUSPARSE_SOLVE_POLICY_USE_LEVEL } cusparseSolvePolicy_t;
typedef enum { CUSPARSE_SPSV_ALG_DEFAULT } cusparseSpSVAlg_t;
typedef enum {
    CUSPARSE_SPMV_ALG_DEFAULT,
    CUSPARSE_SPMV_COO_ALG1,
    CUSPARSE_SPMV_CSR_ALG1,
    CUSPARSE_SPMV_CSR_ALG2,
    CUSPARSE_SPMV_COO_ALG2,
    CUSPARSE_MV_ALG_DEFAULT = CUSPARSE_SPMV_ALG_DEFAULT
} cusparseSpMVAlg_t;
typedef enum {
    CUSPARSE_SPMM_ALG_DEFAULT,
    CUSPARSE_SPMM_COO_ALG1,
    CUSPARSE_SPMM_COO_ALG2,
    CUSPARSE_SPMM_COO_ALG3,
    CUSPARSE_SPMM_CSR_ALG1,
    CUSPARSE_SPMM_COO_ALG4,
    CUSPARSE_SPMM_CSR_ALG2,
    CUSPARSE_SPMM_CSR_ALG3 = 12
} cusparseSpMMAlg_t;

typedef struct cusparseContext *cusparseHandle_t;
typedef struct cusparseMatDescr *cusparseMatDescr_t;
typedef struct cusparseSpMatDescr *cusparseSpMatDescr_t;
typedef const struct cusparseSpMatDescr *cusparseConstSpMatDescr_t;
typedef struct cusparseDnVecDescr *cusparseDnVecDescr_t;
typedef const struct cusparseDnVecDescr *cusparseConstDnVecDescr_t;
typedef struct cusparseDnMatDescr *cusparseDnMatDescr_t;
typedef const struct cusparseDnMatDescr *cusparseConstDnMatDescr_t;
typedef struct cusparseSpSVDescr *cusparseSpSVDescr_t;
typedef struct csrilu02Info *csrilu02Info_t;

#ifdef __cplusplus
extern "C" {
#endif

cusparseStatus_t cusparseCreate(cusparseHandle_t *handle);
cusparseStatus_t cusparseDestroy(cusparseHandle_t handle);
cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int *version);
cusparseStatus_t cusparseSetStream(cusparseHandle_t handle, cudaStream_t stream);
cusparseStatus_t cusparseGetStream(cusparseHandle_t handle, cudaStream_t *stream);
cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t mode);
cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t *mode);
const char *cusparseGetErrorName(cusparseStatus_t status);
const char *cusparseGetErrorString(cusparseStatus_t status);

/* Descriptors. Each way to make one has a form for constant data. */

#define WARPCC_SPARSE_CREATORS(Const, qualifier)                                                                       \
    cusparseStatus_t cusparseCreate##Const##Csr(                                                                       \
        cusparse##Const##SpMatDescr_t *matrix, int64_t rows, int64_t columns, int64_t count, qualifier void *offsets,  \
        qualifier void *indices, qualifier void *values, cusparseIndexType_t offset_type,                              \
        cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType type);                                  \
    cusparseStatus_t cusparseCreate##Const##Csc(                                                                       \
        cusparse##Const##SpMatDescr_t *matrix, int64_t rows, int64_t columns, int64_t count, qualifier void *offsets,  \
        qualifier void *indices, qualifier void *values, cusparseIndexType_t offset_type,                              \
        cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType type);                                  \
    cusparseStatus_t cusparseCreate##Const##Coo(                                                                       \
        cusparse##Const##SpMatDescr_t *matrix, int64_t rows, int64_t columns, int64_t count,                           \
        qualifier void *row_indices, qualifier void *column_indices, qualifier void *values,                           \
        cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType type);                                  \
    cusparseStatus_t cusparseCreate##Const##DnVec(cusparse##Const##DnVecDescr_t *vector, int64_t size,                 \
                                                  qualifier void *values, cudaDataType type);                          \
    cusparseStatus_t cusparseCreate##Const##DnMat(cusparse##Const##DnMatDescr_t *matrix, int64_t rows,                 \
                                                  int64_t columns, int64_t leading, qualifier void *values,            \
                                                  cudaDataType type, cusparseOrder_t order);
WARPCC_SPARSE_CREATORS(, )
WARPCC_SPARSE_CREATORS(Const, const)
#undef WARPCC_SPARSE_CREATORS

cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t descriptor);
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t descriptor);
cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t descriptor);
cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                      int64_t *count);
cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t matrix, cusparseSpMatAttribute_t attribute, void *value,
                                           size_t size);
cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t matrix, void *offsets, void *indices, void *values);
cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t descriptor, void *values);
cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t descriptor, void *values);
cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t descriptor, void *values);

/* Each operation's steps take the same operands. */

#define WARPCC_SPMV_OPERANDS                                                                                           \
    cusparseHandle_t handle, cusparseOperation_t operation, const void *alpha, cusparseConstSpMatDescr_t a,            \
        cusparseConstDnVecDescr_t x, const void *beta, cusparseDnVecDescr_t y, cudaDataType type,                      \
        cusparseSpMVAlg_t method
cusparseStatus_t cusparseSpMV_bufferSize(WARPCC_SPMV_OPERANDS, size_t *bytes);
cusparseStatus_t cusparseSpMV_preprocess(WARPCC_SPMV_OPERANDS, void *buffer);
cusparseStatus_t cusparseSpMV(WARPCC_SPMV_OPERANDS, void *buffer);

#define WARPCC_SPMM_OPERANDS                                                                                           \
    cusparseHandle_t handle, cusparseOperation_t operation, cusparseOperation_t b_operation, const void *alpha,        \
        cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, const void *beta, cusparseDnMatDescr_t c,            \
        cudaDataType type, cusparseSpMMAlg_t method
cusparseStatus_t cusparseSpMM_bufferSize(WARPCC_SPMM_OPERANDS, size_t *bytes);
cusparseStatus_t cusparseSpMM_preprocess(WARPCC_SPMM_OPERANDS, void *buffer);
cusparseStatus_t cusparseSpMM(WARPCC_SPMM_OPERANDS, void *buffer);

#define WARPCC_SPSV_OPERANDS                                                                                           \
    cusparseHandle_t handle, cusparseOperation_t operation, const void *alpha, cusparseConstSpMatDescr_t a,            \
        cusparseConstDnVecDescr_t x, cusparseDnVecDescr_t y, cudaDataType type, cusparseSpSVAlg_t method,              \
        cusparseSpSVDescr_t solver
cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t *solver);
cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t solver);
cusparseStatus_t cusparseSpSV_bufferSize(WARPCC_SPSV_OPERANDS, size_t *bytes);
cusparseStatus_t cusparseSpSV_analysis(WARPCC_SPSV_OPERANDS, void *buffer);
cusparseStatus_t cusparseSpSV_solve(WARPCC_SPSV_OPERANDS);

/* The older interface, whose calls take arrays of CSR with 32-bit indices */

cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t *description);
cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t description);

#define WARPCC_SPARSE_PROPERTIES(X)                                                                                    \
    X(Type, cusparseMatrixType_t, CUSPARSE_MATRIX_TYPE_TRIANGULAR)                                                     \
    X(FillMode, cusparseFillMode_t, CUSPARSE_FILL_MODE_UPPER)                                                          \
    X(DiagType, cusparseDiagType_t, CUSPARSE_DIAG_TYPE_UNIT)                                                           \
    X(IndexBase, cusparseIndexBase_t, CUSPARSE_INDEX_BASE_ONE)
#define WARPCC_SPARSE_PROPERTY(Name, Type, last)                                                                       \
    cusparseStatus_t cusparseSetMat##Name(cusparseMatDescr_t description, Type value);                                 \
    Type cusparseGetMat##Name(cusparseMatDescr_t description);
WARPCC_SPARSE_PROPERTIES(WARPCC_SPARSE_PROPERTY)
#undef WARPCC_SPARSE_PROPERTY

cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int *row_indices, int count, int rows, int *offsets,
                                  cusparseIndexBase_t base);
cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int *offsets, int count, int rows, int *row_indices,
                                  cusparseIndexBase_t base);

cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t *info);
cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info);
cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int *position);

#define WARPCC_SPARSE_TYPES(X)                                                                                         \
    X(S, float, CUDA_R_32F) X(D, double, CUDA_R_64F) X(C, cuComplex, CUDA_C_32F) X(Z, cuDoubleComplex, CUDA_C_64F)
#define WARPCC_ILU_OPERANDS(Value)                                                                                     \
    cusparseHandle_t handle, int rows, int count, cusparseMatDescr_t description, Value *values, const int *offsets,   \
        const int *indices, csrilu02Info_t info
#define WARPCC_ILU(letter, Value, type)                                                                                \
    cusparseStatus_t cusparse##letter##csrilu02_bufferSize(WARPCC_ILU_OPERANDS(Value), int *bytes);                    \
    cusparseStatus_t cusparse##letter##csrilu02_analysis(WARPCC_ILU_OPERANDS(const Value),                             \
                                                         cusparseSolvePolicy_t method, void *buffer);                  \
    cusparseStatus_t cusparse##letter##csrilu02(WARPCC_ILU_OPERANDS(Value), cusparseSolvePolicy_t method, void *buffer);
WARPCC_SPARSE_TYPES(WARPCC_ILU)
#undef WARPCC_ILU

#ifdef __cplusplus
}
#endif

#endif
