/* cublasXt.h: level 3 of cuBLAS on matrices in any memory. Each call returns once its work is done. */
#ifndef CUBLAS_XT_H_
#define CUBLAS_XT_H_

#include "cublas_v2.h"

typedef struct cublasXtContext *cublasXtHandle_t;
typedef enum { CUBLASXT_PINNING_DISABLED, CUBLASXT_PINNING_ENABLED } cublasXtPinnedMemMode_t;

#ifdef __cplusplus
extern "C" {
#endif

cublasStatus_t cublasXtCreate(cublasXtHandle_t *handle);
cublasStatus_t cublasXtDestroy(cublasXtHandle_t handle);
cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int count, int devices[]);
cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t handle, int value);
cublasStatus_t cublasXtGetBlockDim(cublasXtHandle_t handle, int *value);
cublasStatus_t cublasXtSetPinningMemMode(cublasXtHandle_t handle, cublasXtPinnedMemMode_t value);
cublasStatus_t cublasXtGetPinningMemMode(cublasXtHandle_t handle, cublasXtPinnedMemMode_t *value);

#define __Function(Type, name, routine, items) Type name(cublasXtHandle_t handle __Declarations(items));
#define __IS_XT 1
#include "warpcc/blas/expand.def"
#undef __Function

__Missing(cublasXtGetNumBoards)(int count, int devices[], int *boards);
__Missing(cublasXtMaxBoards)(int *boards);
__Missing(cublasXtSetCpuRoutine)(cublasXtHandle_t handle, ...);
__Missing(cublasXtSetCpuRatio)(cublasXtHandle_t handle, ...);
__Missing(cublasXtSspmm)(cublasXtHandle_t handle, ...);
__Missing(cublasXtDspmm)(cublasXtHandle_t handle, ...);
__Missing(cublasXtCspmm)(cublasXtHandle_t handle, ...);
__Missing(cublasXtZspmm)(cublasXtHandle_t handle, ...);

#ifdef __cplusplus
}
#endif

#endif
