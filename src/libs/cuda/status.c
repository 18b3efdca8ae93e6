#include "libs/cuda/status.h"

#include <stdio.h>
#include <string.h>

static const char *name_of(Status status)
{
    switch (status) {
#define WARPCC_STATUS(name, number)                                                                                    \
    case name: return #name;
#include <warpcc/driver_api_statuses.def>
        WARPCC_STATUS(CUDA_ERROR_UNKNOWN, )
#undef WARPCC_STATUS
    default: return NULL;
    }
}

CUresult status_result(Status status)
{
    if (name_of(status))
        return (CUresult)status;
    return status == cudaErrorInvalidDeviceFunction ? CUDA_ERROR_INVALID_HANDLE : CUDA_ERROR_INVALID_VALUE;
}

Status status_name(CUresult status, const char **name)
{
    REQUIRE_VALID(name && (*name = name_of((Status)status)));
    return CUDA_SUCCESS;
}

Status status_text(CUresult status, const char **text)
{
    CHECK(status_name(status, text));
    if (strncmp(cudaGetErrorName(ENUM(status)), "cuda", strlen("cuda")) == 0)
        *text = cudaGetErrorString(ENUM(status));
    return CUDA_SUCCESS;
}

Status status_unsupported(const char *what)
{
    fprintf(stderr, "warpcc: not supported: %s\n", what);
    return CUDA_ERROR_NOT_SUPPORTED;
}
