#include "libs/cusparse/sparse.h"

#include <stdlib.h>
#include <string.h>

cusparseStatus_t sparse_create(void *descriptor, const void *record, size_t size)
{
    REQUIRE(descriptor, INVALID_VALUE);
    void *copy = malloc(size);
    REQUIRE(copy, ALLOC_FAILED);
    memcpy(copy, record, size);
    memcpy(descriptor, (const void *)&copy, sizeof copy);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t sparse_submit(cusparseHandle_t handle, LibraryFunction *function, const void *arguments, size_t size,
                               uint32_t parts)
{
    REQUIRE(!library_launch(handle->stream, function, arguments, size, parts), EXECUTION_FAILED);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseCreate(cusparseHandle_t *handle)
{
    return sparse_create((void *)handle, &(struct cusparseContext){0}, sizeof **handle);
}

cusparseStatus_t cusparseDestroy(cusparseHandle_t handle)
{
    REQUIRE(handle, NOT_INITIALIZED);
    free(handle);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSetStream(cusparseHandle_t handle, cudaStream_t stream)
{
    REQUIRE(handle, NOT_INITIALIZED);
    handle->stream = stream;
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t mode)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE((unsigned)mode <= CUSPARSE_POINTER_MODE_DEVICE, INVALID_VALUE);
    handle->pointer_mode = mode;
    return CUSPARSE_STATUS_SUCCESS;
}

#define GETTER(Name, Type, answer, value)                                                                              \
    cusparseStatus_t cusparseGet##Name(cusparseHandle_t handle, Type *answer)                                          \
    {                                                                                                                  \
        REQUIRE(handle, NOT_INITIALIZED);                                                                              \
        REQUIRE(answer, INVALID_VALUE);                                                                                \
        *answer = value;                                                                                               \
        return CUSPARSE_STATUS_SUCCESS;                                                                                \
    }
GETTER(Version, int, version, CUSPARSE_VERSION)
GETTER(Stream, cudaStream_t, stream, handle->stream)
GETTER(PointerMode, cusparsePointerMode_t, mode, handle->pointer_mode)

static const char *describe(cusparseStatus_t status, int column)
{
#define ROW(name, text) {#name, text},
    static const char *const rows[][2] = {WARPCC_SPARSE_STATUSES(ROW)};
    return (unsigned)status < sizeof rows / sizeof *rows ? rows[status][column] : "unrecognized error code";
}

const char *cusparseGetErrorName(cusparseStatus_t status) { return describe(status, 0); }

const char *cusparseGetErrorString(cusparseStatus_t status) { return describe(status, 1); }
