/* cublas_api.h: the functions of cuBLAS. Those that compute are rows of warpcc/blas/routines.def and mixed.def. */
#ifndef CUBLAS_API_H_
#define CUBLAS_API_H_

#include <stddef.h>
#include <stdint.h>

#include "cuComplex.h"
#include "cuda_bf16.h"
#include "cuda_fp16.h"
#include "driver_types.h"
#include "warpcc/blas/types.h"
#include "warpcc/unimplemented.h"

#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VER_MINOR 1
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VER_BUILD 0
#define CUBLAS_VERSION (CUBLAS_VER_MAJOR * 10000 + CUBLAS_VER_MINOR * 100 + CUBLAS_VER_PATCH)
#define CUBLASWINAPI
#ifndef CUBLASAPI
#define CUBLASAPI
#endif

#ifdef __cplusplus
extern "C" {
#else
struct __half;
struct __nv_bfloat16;
#endif

cublasStatus_t cublasCreate_v2(cublasHandle_t *handle);
cublasStatus_t cublasDestroy_v2(cublasHandle_t handle);
cublasStatus_t cublasGetVersion_v2(cublasHandle_t handle, int *version);
cublasStatus_t cublasGetProperty(libraryPropertyType property, int *value);
size_t cublasGetCudartVersion(void);
const char *cublasGetStatusName(cublasStatus_t status);
const char *cublasGetStatusString(cublasStatus_t status);

cublasStatus_t cublasSetStream_v2(cublasHandle_t handle, cudaStream_t value);
cublasStatus_t cublasGetStream_v2(cublasHandle_t handle, cudaStream_t *value);
cublasStatus_t cublasSetPointerMode_v2(cublasHandle_t handle, cublasPointerMode_t value);
cublasStatus_t cublasGetPointerMode_v2(cublasHandle_t handle, cublasPointerMode_t *value);
cublasStatus_t cublasSetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t value);
cublasStatus_t cublasGetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t *value);
cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t value);
cublasStatus_t cublasGetMathMode(cublasHandle_t handle, cublasMath_t *value);
cublasStatus_t cublasSetSmCountTarget(cublasHandle_t handle, int value);
cublasStatus_t cublasGetSmCountTarget(cublasHandle_t handle, int *value);
cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void *workspace, size_t size);

#define __Copies(name, ...)                                                                                            \
    cublasStatus_t cublasSet##name(__VA_ARGS__);                                                                       \
    cublasStatus_t cublasGet##name(__VA_ARGS__)
#define __VectorCopy(Int) Int n, Int element_size, const void *x, Int incx, void *y, Int incy
#define __MatrixCopy(Int) Int rows, Int columns, Int element_size, const void *a, Int lda, void *b, Int ldb
__Copies(Vector, __VectorCopy(int));
__Copies(Matrix, __MatrixCopy(int));
__Copies(Vector_64, __VectorCopy(int64_t));
__Copies(Matrix_64, __MatrixCopy(int64_t));
__Copies(VectorAsync, __VectorCopy(int), cudaStream_t stream);
__Copies(MatrixAsync, __MatrixCopy(int), cudaStream_t stream);
__Copies(VectorAsync_64, __VectorCopy(int64_t), cudaStream_t stream);
__Copies(MatrixAsync_64, __MatrixCopy(int64_t), cudaStream_t stream);
#undef __Copies

#define __Function(Type, name, routine, items) Type name(cublasHandle_t handle __Declarations(items));
#define __IS_V2 1
#include "warpcc/blas/expand.def"
#define __IS_64 1
#include "warpcc/blas/expand.def"
#undef __Function

#define __GroupedGemm(name, Type)                                                                                      \
    cublasStatus_t name(cublasHandle_t handle, const cublasOperation_t transa[], const cublasOperation_t transb[],     \
                        const int m[], const int n[], const int k[], const Type alpha[], const Type *const a[],        \
                        const int lda[], const Type *const b[], const int ldb[], const Type beta[], Type *const c[],   \
                        const int ldc[], int group_count, const int group_size[])
__GroupedGemm(cublasSgemmGroupedBatched, float);
__GroupedGemm(cublasDgemmGroupedBatched, double);
cublasStatus_t cublasGemmGroupedBatchedEx(cublasHandle_t handle, const cublasOperation_t transa[],
                                          const cublasOperation_t transb[], const int m[], const int n[], const int k[],
                                          const void *alpha, const void *const a[], cudaDataType a_type,
                                          const int lda[], const void *const b[], cudaDataType b_type, const int ldb[],
                                          const void *beta, void *const c[], cudaDataType c_type, const int ldc[],
                                          int group_count, const int group_size[], cublasComputeType_t compute_type);

#define __Missing(name) WARPCC_UNIMPLEMENTED(#name) cublasStatus_t name
__Missing(cublasLoggerConfigure)(int is_on, int to_stdout, int to_stderr, const char *file);
__Missing(cublasSetLoggerCallback)(cublasLogCallback callback);
__Missing(cublasGetLoggerCallback)(cublasLogCallback *callback);
__Missing(cublasRotgEx)(cublasHandle_t handle, ...);
__Missing(cublasRotmEx)(cublasHandle_t handle, ...);
__Missing(cublasRotmgEx)(cublasHandle_t handle, ...);
__Missing(cublasCsyrkEx)(cublasHandle_t handle, ...);
__Missing(cublasCsyrk3mEx)(cublasHandle_t handle, ...);
__Missing(cublasCherkEx)(cublasHandle_t handle, ...);
__Missing(cublasCherk3mEx)(cublasHandle_t handle, ...);
__Missing(cublasUint8gemmBias)(cublasHandle_t handle, ...);

#ifdef __cplusplus
}

/* Before CUDA 11 a data type chose the precision of a product. C++ may still pass one. */
extern "C++" {
static inline cublasStatus_t cublasMigrateComputeType(cublasHandle_t, cudaDataType __type,
                                                      cublasComputeType_t *__compute)
{
    switch (__type) {
    case CUDA_R_16F: *__compute = CUBLAS_COMPUTE_16F; break;
    case CUDA_R_32F:
    case CUDA_C_32F: *__compute = CUBLAS_COMPUTE_32F; break;
    case CUDA_R_64F:
    case CUDA_C_64F: *__compute = CUBLAS_COMPUTE_64F; break;
    case CUDA_R_32I: *__compute = CUBLAS_COMPUTE_32I; break;
    default: return CUBLAS_STATUS_NOT_SUPPORTED;
    }
    return CUBLAS_STATUS_SUCCESS;
}

#define __Int int
#define __Option(Type, name) (Type name, )
#define __OldGemm(name, items, ...)                                                                                    \
    static inline cublasStatus_t name(cublasHandle_t handle __Declarations(items), cudaDataType __type,                \
                                      cublasGemmAlgo_t __algorithm)                                                    \
    {                                                                                                                  \
        cublasComputeType_t __compute;                                                                                 \
        cublasStatus_t __status = cublasMigrateComputeType(handle, __type, &__compute);                                \
        return __status ? __status                                                                                     \
                        : name(handle, transa, transb, m, n, k, alpha, __VA_ARGS__, __compute, __algorithm);           \
    }
/* clang-format off */
__OldGemm(cublasGemmEx, __AnyGemm(__AnyMatrix), a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc)
__OldGemm(cublasGemmBatchedEx, __AnyGemm(__AnyMatrices) __Batch,
          a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, batch_count)
__OldGemm(cublasGemmStridedBatchedEx, __AnyGemm(__AnyStridedMatrix) __Batch,
          a, a_type, lda, stride_a, b, b_type, ldb, stride_b, beta, c, c_type, ldc, stride_c, batch_count)
/* clang-format on */
#undef __OldGemm
#undef __Option
#undef __Int
}
#endif

#endif
