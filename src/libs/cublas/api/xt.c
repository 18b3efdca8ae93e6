/* xt.c: cuBLASXt. Every device already reaches all memory and uses all cores, so it is level 3 with a wait. */
#include "libs/cublas/api/entry.h"
#include "libs/cublas/api/settings.h"

#include <cublasXt.h>
#include <cuda_runtime_api.h>
#include <stdlib.h>

enum { DEFAULT_BLOCK = 1024 };

struct cublasXtContext {
    int block;
    cublasXtPinnedMemMode_t pinning;
};

cublasStatus_t cublasXtCreate(cublasXtHandle_t *handle)
{
    REQUIRE(handle, INVALID_VALUE);
    REQUIRE(call_is_possible(), NOT_INITIALIZED);
    REQUIRE(*handle = malloc(sizeof **handle), ALLOC_FAILED);
    **handle = (struct cublasXtContext){DEFAULT_BLOCK};
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasXtDestroy(cublasXtHandle_t handle)
{
    REQUIRE(handle, NOT_INITIALIZED);
    free(handle);
    return CUBLAS_STATUS_SUCCESS;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is cuBLAS's
cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int count, int devices[])
{
    int available = 0;
    REQUIRE(handle && !cudaGetDeviceCount(&available), NOT_INITIALIZED);
    REQUIRE(count > 0 && devices, INVALID_VALUE);
    for (int i = 0; i < count; i++)
        REQUIRE(devices[i] >= 0 && devices[i] < available, INTERNAL_ERROR);
    return CUBLAS_STATUS_SUCCESS;
}

SETTING(cublasXtHandle_t, cublasXtSetBlockDim, cublasXtGetBlockDim, int, block, value > 0)
SETTING(cublasXtHandle_t, cublasXtSetPinningMemMode, cublasXtGetPinningMemMode, cublasXtPinnedMemMode_t, pinning,
        (unsigned)value <= CUBLASXT_PINNING_ENABLED)

static const Route waiting = {.waits = true};

#define __Function(Type, name, routine, items)                                                                         \
    Type name(cublasXtHandle_t handle __Declarations(items))                                                           \
    {                                                                                                                  \
        return call_submit(handle ? &waiting : NULL, CALL(routine, items));                                            \
    }
#define __IS_XT 1
#include <warpcc/blas/expand.def>
