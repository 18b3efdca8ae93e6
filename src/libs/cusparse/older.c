/* older.c: the calls that take the arrays of a CSR matrix one by one. */
#include "libs/cusparse/sparse.h"

#include <stdlib.h>

/* Descriptions */

#define MEMBER(Name, Type, last) Type Name;
struct cusparseMatDescr {
    WARPCC_SPARSE_PROPERTIES(MEMBER)
};

cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t *description)
{
    return sparse_create((void *)description, &(struct cusparseMatDescr){0}, sizeof **description);
}

cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t description)
{
    free(description);
    return CUSPARSE_STATUS_SUCCESS;
}

#define PROPERTY(Name, Type, last)                                                                                     \
    cusparseStatus_t cusparseSetMat##Name(cusparseMatDescr_t description, Type value)                                  \
    {                                                                                                                  \
        REQUIRE(description && (unsigned)value <= last, INVALID_VALUE);                                                \
        description->Name = value;                                                                                     \
        return CUSPARSE_STATUS_SUCCESS;                                                                                \
    }                                                                                                                  \
    Type cusparseGetMat##Name(cusparseMatDescr_t description) { return description ? description->Name : (Type)0; }
WARPCC_SPARSE_PROPERTIES(PROPERTY)

/* Between a row for each value and an offset for each row */

typedef struct {
    const int *from;
    int *to;
    int count, rows, base;
} Conversion;

static void compress_rows(const void *arguments, LibraryPart part)
{
    const Conversion *conversion = arguments;
    for (int64_t row = 0, i = 0; row <= conversion->rows; row++) {
        while (i < conversion->count && conversion->from[i] - conversion->base < row)
            i++;
        conversion->to[row] = (int)i + conversion->base;
    }
}

static void expand_rows(const void *arguments, LibraryPart part)
{
    const Conversion *conversion = arguments;
    for (int row = 0; row < conversion->rows; row++)
        for (int i = conversion->from[row]; i < conversion->from[row + 1]; i++)
            conversion->to[i - conversion->base] = row + conversion->base;
}

static cusparseStatus_t convert(cusparseHandle_t handle, LibraryFunction *function, Conversion conversion)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(conversion.count >= 0 && conversion.rows >= 0 && (unsigned)conversion.base <= 1, INVALID_VALUE);
    REQUIRE(!conversion.count || (conversion.from && conversion.to), INVALID_VALUE);
    return sparse_submit(handle, function, &conversion, sizeof conversion, conversion.to != NULL);
}

cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int *row_indices, int count, int rows, int *offsets,
                                  cusparseIndexBase_t base)
{
    return convert(handle, compress_rows, (Conversion){row_indices, offsets, count, rows, base});
}

cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int *offsets, int count, int rows, int *row_indices,
                                  cusparseIndexBase_t base)
{
    return convert(handle, expand_rows, (Conversion){offsets, row_indices, count, rows, base});
}

/* Incomplete LU */

/* Work writes to the record, so it is in memory whose release waits for the work. */
cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t *info)
{
    REQUIRE(info, INVALID_VALUE);
    REQUIRE(!cudaMallocManaged((void **)info, sizeof **info, cudaMemAttachGlobal), ALLOC_FAILED);
    (*info)->zero_pivot = -1;
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info)
{
    REQUIRE(!cudaFree(info), INVALID_VALUE);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int *position)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(info && position, INVALID_VALUE);
    REQUIRE(!cudaStreamSynchronize(handle->stream), EXECUTION_FAILED);
    *position = info->zero_pivot;
    return *position < 0 ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ZERO_PIVOT;
}

static void find_missing_pivot(const void *arguments, LibraryPart part)
{
    const Factoring *factoring = arguments;
    factoring->pivots->zero_pivot = -1;
    for (int64_t row = 0; row < factoring->a.rows; row++)
        if (sparse_find_diagonal(&factoring->a, row) < 0)
            sparse_note_zero_pivot(factoring, row);
}

/* With no `step`, it only checks. */
static cusparseStatus_t factor(WARPCC_ILU_OPERANDS(const void), LibraryFunction *step)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(description && info && rows >= 0 && count >= 0, INVALID_VALUE);
    REQUIRE(description->Type == CUSPARSE_MATRIX_TYPE_GENERAL, MATRIX_TYPE_NOT_SUPPORTED);
    if (!step)
        return CUSPARSE_STATUS_SUCCESS;
    REQUIRE((!rows || offsets) && (!count || (values && indices)), INVALID_VALUE);
    int base = description->IndexBase;
    Factoring factoring = {
        {rows, rows, count, true, .outer = {offsets, false, base}, {indices, false, base}, (void *)values}, info};
    return sparse_submit(handle, step, &factoring, sizeof factoring, 1);
}

#define FACTOR(step) factor(handle, rows, count, description, values, offsets, indices, info, step)
#define ILU(letter, Value, type)                                                                                       \
    cusparseStatus_t cusparse##letter##csrilu02_bufferSize(WARPCC_ILU_OPERANDS(Value), int *bytes)                     \
    {                                                                                                                  \
        REQUIRE(bytes, INVALID_VALUE);                                                                                 \
        *bytes = 0;                                                                                                    \
        return FACTOR(NULL);                                                                                           \
    }                                                                                                                  \
    cusparseStatus_t cusparse##letter##csrilu02_analysis(WARPCC_ILU_OPERANDS(const Value),                             \
                                                         cusparseSolvePolicy_t method, void *buffer)                   \
    {                                                                                                                  \
        return FACTOR(find_missing_pivot);                                                                             \
    }                                                                                                                  \
    cusparseStatus_t cusparse##letter##csrilu02(WARPCC_ILU_OPERANDS(Value), cusparseSolvePolicy_t method,              \
                                                void *buffer)                                                          \
    {                                                                                                                  \
        return FACTOR(arithmetic_of(type)->factor);                                                                    \
    }
WARPCC_SPARSE_TYPES(ILU)
