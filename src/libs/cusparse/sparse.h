/* sparse.h: matrices as the arithmetic sees them. Calls copy these into their work, so a descriptor may change at once.
 *
 * CSC is the CSR of the transpose, and a vector is a dense matrix of one column. No operation needs a buffer. */
#ifndef WARPCC_LIBS_SPARSE_H
#define WARPCC_LIBS_SPARSE_H

#include "libs/common/library.h"

#include <cusparse.h>

#define REQUIRE(condition, status)                                                                                     \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            return CUSPARSE_STATUS_##status;                                                                           \
    } while (0)

#define CHECK(call)                                                                                                    \
    do {                                                                                                               \
        cusparseStatus_t status_ = (call);                                                                             \
        if (status_ != CUSPARSE_STATUS_SUCCESS)                                                                        \
            return status_;                                                                                            \
    } while (0)

struct cusparseContext {
    cudaStream_t stream;
    cusparsePointerMode_t pointer_mode;
};

typedef struct {
    const void *data;
    bool is_wide;
    int base;
} Indices;

static inline int64_t index_at(Indices indices, int64_t i)
{
    return (indices.is_wide ? ((const int64_t *)indices.data)[i] : ((const int32_t *)indices.data)[i]) - indices.base;
}

typedef struct cusparseSpMatDescr {
    int64_t rows, columns, count;      /* as stored */
    bool is_compressed;                /* `outer` has the offset of each row, and not the row of each value */
    bool is_transposed, is_conjugated; /* what makes the matrix of what is stored */
    bool is_upper, has_unit_diagonal;  /* of what is stored */
    Indices outer, inner;
    void *values;
    cudaDataType type;
} Sparse;

static inline bool sparse_is_by_rows(const Sparse *matrix) { return matrix->is_compressed && !matrix->is_transposed; }

typedef struct {
    int64_t rows, columns, row_step, column_step;
    bool is_conjugated;
    void *values;
    cudaDataType type;
} Dense;

struct cusparseDnVecDescr {
    Dense dense;
};

struct cusparseDnMatDescr {
    Dense dense;
};

typedef struct {
    const void *address; /* to read as the work runs; NULL if `value` has it */
    cuDoubleComplex value;
    cudaDataType type;
} Scalar;

/* c = alpha a b + beta c, or for a solve a c = alpha b */
typedef struct {
    Sparse a;
    Dense b, c;
    Scalar alpha, beta;
} Equation;

typedef struct csrilu02Info {
    int zero_pivot; /* the first row that has one, or -1 */
} Pivots;

typedef struct {
    Sparse a;
    Pivots *pivots;
} Factoring;

typedef struct {
    size_t value_bytes;
    LibraryFunction *multiply_by_rows, *multiply_by_entries, *solve; /* of an Equation */
    LibraryFunction *factor;                                         /* of a Factoring */
} Arithmetic;

/* NULL for a type that has none. */
const Arithmetic *arithmetic_of(cudaDataType type);
/* The same for a product that is computed in `type`, whose operands may have others. */
const Arithmetic *arithmetic_of_product(const Equation *equation, cudaDataType type);
/* The place of a row's diagonal entry among the values, or -1. */
int64_t sparse_find_diagonal(const Sparse *matrix, int64_t row);
void sparse_note_zero_pivot(const Factoring *factoring, int64_t row);

/* Gives a copy of `record`, for free() to release. `descriptor` points to any kind of descriptor. */
cusparseStatus_t sparse_create(void *descriptor, const void *record, size_t size);
cusparseStatus_t sparse_submit(cusparseHandle_t handle, LibraryFunction *function, const void *arguments, size_t size,
                               uint32_t parts);

#endif
