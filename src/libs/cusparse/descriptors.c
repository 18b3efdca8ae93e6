#include "libs/cusparse/sparse.h"

#include <stdlib.h>
#include <string.h>

/* Sparse matrices */

static cusparseStatus_t create_sparse(void *descriptor, cusparseFormat_t format, int64_t rows, int64_t columns,
                                      int64_t count, const void *outer, const void *inner, const void *values,
                                      cusparseIndexType_t outer_type, cusparseIndexType_t inner_type,
                                      cusparseIndexBase_t base, cudaDataType type)
{
    REQUIRE(rows >= 0 && columns >= 0 && count >= 0 && (unsigned)base <= CUSPARSE_INDEX_BASE_ONE, INVALID_VALUE);
    REQUIRE(outer_type == CUSPARSE_INDEX_32I || outer_type == CUSPARSE_INDEX_64I, NOT_SUPPORTED);
    REQUIRE(inner_type == CUSPARSE_INDEX_32I || inner_type == CUSPARSE_INDEX_64I, NOT_SUPPORTED);
    bool by_columns = format == CUSPARSE_FORMAT_CSC;
    Sparse matrix = {
        .rows = by_columns ? columns : rows,
        .columns = by_columns ? rows : columns,
        .count = count,
        .is_compressed = format != CUSPARSE_FORMAT_COO,
        .is_transposed = by_columns,
        .is_upper = by_columns,
        .outer = {outer, outer_type == CUSPARSE_INDEX_64I, base},
        .inner = {inner, inner_type == CUSPARSE_INDEX_64I, base},
        .values = (void *)values,
        .type = type,
    };
    return sparse_create(descriptor, &matrix, sizeof matrix);
}

cusparseStatus_t cusparseSpMatGetSize(const Sparse *matrix, int64_t *rows, int64_t *columns, int64_t *count)
{
    REQUIRE(matrix && rows && columns && count, INVALID_VALUE);
    *rows = matrix->is_transposed ? matrix->columns : matrix->rows;
    *columns = matrix->is_transposed ? matrix->rows : matrix->columns;
    *count = matrix->count;
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpMatSetAttribute(Sparse *matrix, cusparseSpMatAttribute_t attribute, void *value, size_t size)
{
    unsigned choice;
    REQUIRE(matrix && (unsigned)attribute <= CUSPARSE_SPMAT_DIAG_TYPE && value && size == sizeof choice, INVALID_VALUE);
    memcpy(&choice, value, size);
    REQUIRE(choice <= 1, INVALID_VALUE);
    if (attribute == CUSPARSE_SPMAT_FILL_MODE)
        matrix->is_upper = (choice == CUSPARSE_FILL_MODE_UPPER) != matrix->is_transposed;
    else
        matrix->has_unit_diagonal = choice == CUSPARSE_DIAG_TYPE_UNIT;
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseCsrSetPointers(Sparse *matrix, void *offsets, void *indices, void *values)
{
    REQUIRE(matrix && matrix->is_compressed && !matrix->is_transposed, INVALID_VALUE);
    matrix->outer.data = offsets;
    matrix->inner.data = indices;
    return cusparseSpMatSetValues(matrix, values);
}

/* Dense ones */

static cusparseStatus_t create_dense(void *descriptor, int64_t rows, int64_t columns, int64_t leading,
                                     const void *values, cudaDataType type, cusparseOrder_t order)
{
    bool by_rows = order == CUSPARSE_ORDER_ROW;
    REQUIRE(rows >= 0 && columns >= 0 && (by_rows || order == CUSPARSE_ORDER_COL), INVALID_VALUE);
    REQUIRE(leading >= (by_rows ? columns : rows), INVALID_VALUE);
    Dense matrix = {rows, columns, by_rows ? leading : 1, by_rows ? 1 : leading, .values = (void *)values, type};
    return sparse_create(descriptor, &matrix, sizeof matrix);
}

/* What the kinds have in common */

#define COMPRESSED(Const, qualifier, Name, format)                                                                     \
    cusparseStatus_t cusparseCreate##Const##Name(                                                                      \
        cusparse##Const##SpMatDescr_t *matrix, int64_t rows, int64_t columns, int64_t count, qualifier void *offsets,  \
        qualifier void *indices, qualifier void *values, cusparseIndexType_t offset_type,                              \
        cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType type)                                   \
    {                                                                                                                  \
        return create_sparse((void *)matrix, format, rows, columns, count, offsets, indices, values, offset_type,      \
                             index_type, base, type);                                                                  \
    }

#define CREATORS(Const, qualifier)                                                                                     \
    COMPRESSED(Const, qualifier, Csr, CUSPARSE_FORMAT_CSR)                                                             \
    COMPRESSED(Const, qualifier, Csc, CUSPARSE_FORMAT_CSC)                                                             \
    cusparseStatus_t cusparseCreate##Const##Coo(                                                                       \
        cusparse##Const##SpMatDescr_t *matrix, int64_t rows, int64_t columns, int64_t count,                           \
        qualifier void *row_indices, qualifier void *column_indices, qualifier void *values,                           \
        cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType type)                                   \
    {                                                                                                                  \
        return create_sparse((void *)matrix, CUSPARSE_FORMAT_COO, rows, columns, count, row_indices, column_indices,   \
                             values, index_type, index_type, base, type);                                              \
    }                                                                                                                  \
    cusparseStatus_t cusparseCreate##Const##DnVec(cusparse##Const##DnVecDescr_t *vector, int64_t size,                 \
                                                  qualifier void *values, cudaDataType type)                           \
    {                                                                                                                  \
        return create_dense((void *)vector, size, 1, size, values, type, CUSPARSE_ORDER_COL);                          \
    }                                                                                                                  \
    cusparseStatus_t cusparseCreate##Const##DnMat(cusparse##Const##DnMatDescr_t *matrix, int64_t rows,                 \
                                                  int64_t columns, int64_t leading, qualifier void *values,            \
                                                  cudaDataType type, cusparseOrder_t order)                            \
    {                                                                                                                  \
        return create_dense((void *)matrix, rows, columns, leading, values, type, order);                              \
    }
CREATORS(, )
CREATORS(Const, const)

#define KIND(Name, member)                                                                                             \
    cusparseStatus_t cusparseDestroy##Name(cusparseConst##Name##Descr_t descriptor)                                    \
    {                                                                                                                  \
        free((void *)descriptor);                                                                                      \
        return CUSPARSE_STATUS_SUCCESS;                                                                                \
    }                                                                                                                  \
    cusparseStatus_t cusparse##Name##SetValues(cusparse##Name##Descr_t descriptor, void *values)                       \
    {                                                                                                                  \
        REQUIRE(descriptor, INVALID_VALUE);                                                                            \
        descriptor->member = values;                                                                                   \
        return CUSPARSE_STATUS_SUCCESS;                                                                                \
    }
KIND(SpMat, values)
KIND(DnVec, dense.values)
KIND(DnMat, dense.values)
