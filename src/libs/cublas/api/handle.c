/* handle.c: handles, their settings, versions and the names of statuses. */
#include "libs/cublas/api/settings.h"

#include <cublas_api.h>
#include <cuda_runtime_api.h>
#include <stdlib.h>

cublasStatus_t cublasCreate_v2(cublasHandle_t *handle)
{
    REQUIRE(handle, INVALID_VALUE);
    REQUIRE(call_is_possible(), NOT_INITIALIZED);
    REQUIRE(*handle = calloc(1, sizeof **handle), ALLOC_FAILED);
    return CUBLAS_STATUS_SUCCESS;
}

/* Programs count on its wait. A kernel's failure is left for them to find. */
cublasStatus_t cublasDestroy_v2(cublasHandle_t handle)
{
    REQUIRE(handle, NOT_INITIALIZED);
    cudaDeviceSynchronize();
    free(handle);
    return CUBLAS_STATUS_SUCCESS;
}

static bool is_math_mode(unsigned mode)
{
    const unsigned flags = CUBLAS_FP32_EMULATED_BF16X9_MATH | CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH |
                           CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
    return (mode & ~flags) <= CUBLAS_TF32_TENSOR_OP_MATH;
}

SETTING(cublasHandle_t, cublasSetStream_v2, cublasGetStream_v2, cudaStream_t, route.stream, true)
SETTING(cublasHandle_t, cublasSetPointerMode_v2, cublasGetPointerMode_v2, cublasPointerMode_t, route.pointer_mode,
        (unsigned)value <= CUBLAS_POINTER_MODE_DEVICE)
/* These allow a GPU to trade exactness for speed, or limit what it uses. Here they are only kept. */
SETTING(cublasHandle_t, cublasSetAtomicsMode, cublasGetAtomicsMode, cublasAtomicsMode_t, atomics_mode,
        (unsigned)value <= CUBLAS_ATOMICS_ALLOWED)
SETTING(cublasHandle_t, cublasSetMathMode, cublasGetMathMode, cublasMath_t, math_mode, is_math_mode(value))
SETTING(cublasHandle_t, cublasSetSmCountTarget, cublasGetSmCountTarget, int, multiprocessors, value >= 0)

/* Nothing here needs a workspace. */
cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void *workspace, size_t size)
{
    (void)workspace, (void)size;
    REQUIRE(handle, NOT_INITIALIZED);
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetVersion_v2(cublasHandle_t handle, int *version)
{
    (void)handle;
    REQUIRE(version, INVALID_VALUE);
    *version = CUBLAS_VERSION;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetProperty(libraryPropertyType property, int *value)
{
    static const int values[] = {CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH};
    REQUIRE(value && (unsigned)property <= PATCH_LEVEL, INVALID_VALUE);
    *value = values[property];
    return CUBLAS_STATUS_SUCCESS;
}

size_t cublasGetCudartVersion(void) { return CUDART_VERSION; }

typedef struct {
    const char *name, *text;
} Description;

static Description describe(cublasStatus_t status)
{
#define ROW(name, text) [CUBLAS_STATUS_##name] = { "CUBLAS_STATUS_" #name, text }
    static const Description descriptions[] = {
        ROW(SUCCESS, "success"),
        ROW(NOT_INITIALIZED, "the call was given no handle, or the library could not start"),
        ROW(ALLOC_FAILED, "out of memory"),
        ROW(INVALID_VALUE, "an argument is invalid"),
        ROW(ARCH_MISMATCH, "the device lacks a feature"),
        ROW(MAPPING_ERROR, "device memory could not be accessed"),
        ROW(EXECUTION_FAILED, "the work could not be launched, or failed"),
        ROW(INTERNAL_ERROR, "an internal step failed"),
        ROW(NOT_SUPPORTED, "this combination of arguments is not supported"),
        ROW(LICENSE_ERROR, "a licence is missing"),
    };
    bool is_known = (unsigned)status <= CUBLAS_STATUS_LICENSE_ERROR && descriptions[status].name;
    return is_known ? descriptions[status] : (Description){"<unknown>", "<unknown>"};
}

const char *cublasGetStatusName(cublasStatus_t status) { return describe(status).name; }

const char *cublasGetStatusString(cublasStatus_t status) { return describe(status).text; }
