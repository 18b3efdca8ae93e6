/* legacy.c: the interface of cublas.h. It has one stream for the whole program, and keeps each thread's last error. */
#include "libs/cublas/api/entry.h"

#include <cublas.h>
#include <string.h>

static _Atomic(cudaStream_t) kernel_stream;
static _Thread_local cublasStatus_t last_error;

cublasStatus_t cublasInit(void) { return call_is_possible() ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED; }

cublasStatus_t cublasShutdown(void)
{
    cudaDeviceSynchronize();
    return cublasSetKernelStream(NULL);
}

cublasStatus_t cublasGetError(void)
{
    cublasStatus_t status = last_error;
    last_error = CUBLAS_STATUS_SUCCESS;
    return status;
}

cublasStatus_t cublasGetVersion(int *version) { return cublasGetVersion_v2(NULL, version); }

cublasStatus_t cublasAlloc(int n, int element_size, void **pointer)
{
    REQUIRE(n > 0 && element_size > 0 && pointer, INVALID_VALUE);
    return cudaMalloc(pointer, (size_t)n * element_size) ? CUBLAS_STATUS_ALLOC_FAILED : CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasFree(void *pointer)
{
    return cudaFree(pointer) ? CUBLAS_STATUS_INTERNAL_ERROR : CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasSetKernelStream(cudaStream_t stream)
{
    kernel_stream = stream;
    return CUBLAS_STATUS_SUCCESS;
}

/* The place of a letter of either case in `letters`, which is the option's value; or one that no option has. */
static int option_of(char letter, const char *letters)
{
    const char *found = letter ? strchr(letters, letter) : NULL;
    return found ? (int)(found - letters) / 2 : -1;
}

#define LETTER_cublasOperation_t(letter) option_of(letter, "NnTtCc")
#define LETTER_cublasFillMode_t(letter) option_of(letter, "LlUu")
#define LETTER_cublasSideMode_t(letter) option_of(letter, "LlRr")
#define LETTER_cublasDiagType_t(letter) option_of(letter, "NnUu")

static void submit(Call *call)
{
    cublasStatus_t status = call_submit(&(Route){kernel_stream}, call);
    if (status)
        last_error = status;
}

#define __Function(Type, name, routine, items)                                                                         \
    Type name(__WithoutComma(__Declarations(items))) { submit(CALL(routine, items)); }
#define __Answer(Type, name, routine, items)                                                                           \
    Type name(__WithoutComma(__Declarations(items)))                                                                   \
    {                                                                                                                  \
        Type answer = {0}, *result = &answer;                                                                          \
        submit(CALL(routine, items __Data(Type, result)));                                                             \
        return answer;                                                                                                 \
    }
#define __IS_LEGACY 1
#include <warpcc/blas/expand.def>
