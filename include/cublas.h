/* cublas.h: cuBLAS's legacy interface. It has no handles, and cublasGetError tells how its BLAS functions went. */
#ifndef CUBLAS_H_
#define CUBLAS_H_

#ifdef CUBLAS_V2_H_
#error "cublas.h and cublas_v2.h give the same names different meanings, so a file can include only one of them"
#endif

#include "cublas_api.h"
#include "cuda_runtime.h"

#define cublasStatus cublasStatus_t

#ifdef __cplusplus
extern "C" {
#endif

cublasStatus_t cublasInit(void);
cublasStatus_t cublasShutdown(void);
cublasStatus_t cublasGetError(void);
cublasStatus_t cublasGetVersion(int *version);
cublasStatus_t cublasAlloc(int n, int element_size, void **pointer);
cublasStatus_t cublasFree(void *pointer);
cublasStatus_t cublasSetKernelStream(cudaStream_t stream);

#define __Function(Type, name, routine, items) Type name(__WithoutComma(__Declarations(items)));
#define __Answer __Function
#define __IS_LEGACY 1
#include "warpcc/blas/expand.def"
#undef __Answer
#undef __Function

#ifdef __cplusplus
}
#endif

#endif
