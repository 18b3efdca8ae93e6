/* equations.c: products and triangular solves. Every step of one checks the same operands, and the last does the work.
 */
#include "libs/cusparse/sparse.h"

#include <stdlib.h>
#include <string.h>

enum { PRODUCTS_IN_A_PART = 32768 };

struct cusparseSpSVDescr {
    bool is_analysed;
};

static cusparseStatus_t take_scalar(cusparseHandle_t handle, const void *address, cudaDataType type, Scalar *scalar)
{
    REQUIRE(address, INVALID_VALUE);
    scalar->type = type;
    if (handle->pointer_mode == CUSPARSE_POINTER_MODE_DEVICE)
        scalar->address = address;
    else
        memcpy(&scalar->value, address, arithmetic_of(type)->value_bytes);
    return CUSPARSE_STATUS_SUCCESS;
}

static cusparseStatus_t take_matrix(cusparseHandle_t handle, cusparseOperation_t operation, const Sparse *a,
                                    Sparse *taken)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(a && (unsigned)operation <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, INVALID_VALUE);
    *taken = *a;
    taken->is_transposed ^= operation != CUSPARSE_OPERATION_NON_TRANSPOSE;
    taken->is_conjugated = operation == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    return CUSPARSE_STATUS_SUCCESS;
}

/* For an equation that has its sparse matrix. */
static cusparseStatus_t take_dense(Dense b, Dense c, cudaDataType type, Equation *equation)
{
    int64_t rows, columns, count;
    CHECK(cusparseSpMatGetSize(&equation->a, &rows, &columns, &count));
    equation->b = b;
    equation->c = c;
    REQUIRE(arithmetic_of_product(equation, type), NOT_SUPPORTED);
    REQUIRE(b.rows == columns && c.rows == rows && b.columns == c.columns, INVALID_VALUE);
    return CUSPARSE_STATUS_SUCCESS;
}

static cusparseStatus_t needs_no_buffer(size_t *bytes)
{
    REQUIRE(bytes, INVALID_VALUE);
    *bytes = 0;
    return CUSPARSE_STATUS_SUCCESS;
}

/* Products */

static cusparseStatus_t multiply(cusparseHandle_t handle, const void *alpha, const void *beta, cudaDataType type,
                                 Equation *equation)
{
    const Sparse *a = &equation->a;
    const Arithmetic *arithmetic = arithmetic_of_product(equation, type);
    CHECK(take_scalar(handle, alpha, type, &equation->alpha));
    CHECK(take_scalar(handle, beta, type, &equation->beta));
    bool by_rows = sparse_is_by_rows(a);
    uint32_t parts = library_parts((uint64_t)(a->count + equation->c.rows) * equation->c.columns, PRODUCTS_IN_A_PART);
    if (!by_rows && parts > equation->c.columns)
        parts = (uint32_t)equation->c.columns;
    return sparse_submit(handle, by_rows ? arithmetic->multiply_by_rows : arithmetic->multiply_by_entries, equation,
                         sizeof *equation, parts);
}

static cusparseStatus_t take_vectors(cusparseHandle_t handle, cusparseOperation_t operation, const Sparse *a,
                                     cusparseConstDnVecDescr_t x, cusparseConstDnVecDescr_t y, cudaDataType type,
                                     Equation *equation)
{
    CHECK(take_matrix(handle, operation, a, &equation->a));
    REQUIRE(x && y, INVALID_VALUE);
    return take_dense(x->dense, y->dense, type, equation);
}

cusparseStatus_t cusparseSpMV_preprocess(WARPCC_SPMV_OPERANDS, void *buffer)
{
    return take_vectors(handle, operation, a, x, y, type, &(Equation){0});
}

cusparseStatus_t cusparseSpMV_bufferSize(WARPCC_SPMV_OPERANDS, size_t *bytes)
{
    CHECK(take_vectors(handle, operation, a, x, y, type, &(Equation){0}));
    return needs_no_buffer(bytes);
}

cusparseStatus_t cusparseSpMV(WARPCC_SPMV_OPERANDS, void *buffer)
{
    Equation equation = {0};
    CHECK(take_vectors(handle, operation, a, x, y, type, &equation));
    return multiply(handle, alpha, beta, type, &equation);
}

static cusparseStatus_t take_matrices(cusparseHandle_t handle, cusparseOperation_t operation,
                                      cusparseOperation_t b_operation, const Sparse *a, cusparseConstDnMatDescr_t b,
                                      cusparseConstDnMatDescr_t c, cudaDataType type, Equation *equation)
{
    CHECK(take_matrix(handle, operation, a, &equation->a));
    REQUIRE(b && c && (unsigned)b_operation <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, INVALID_VALUE);
    Dense right = b->dense;
    if (b_operation != CUSPARSE_OPERATION_NON_TRANSPOSE)
        right = (Dense){right.columns,
                        right.rows,
                        right.column_step,
                        right.row_step,
                        b_operation == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE,
                        right.values,
                        right.type};
    return take_dense(right, c->dense, type, equation);
}

cusparseStatus_t cusparseSpMM_preprocess(WARPCC_SPMM_OPERANDS, void *buffer)
{
    return take_matrices(handle, operation, b_operation, a, b, c, type, &(Equation){0});
}

cusparseStatus_t cusparseSpMM_bufferSize(WARPCC_SPMM_OPERANDS, size_t *bytes)
{
    CHECK(take_matrices(handle, operation, b_operation, a, b, c, type, &(Equation){0}));
    return needs_no_buffer(bytes);
}

cusparseStatus_t cusparseSpMM(WARPCC_SPMM_OPERANDS, void *buffer)
{
    Equation equation = {0};
    CHECK(take_matrices(handle, operation, b_operation, a, b, c, type, &equation));
    return multiply(handle, alpha, beta, type, &equation);
}

/* Triangular solves */

cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t *solver)
{
    return sparse_create((void *)solver, &(struct cusparseSpSVDescr){0}, sizeof **solver);
}

cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t solver)
{
    free(solver);
    return CUSPARSE_STATUS_SUCCESS;
}

/* The steps before the solve may lack the vectors. */
static cusparseStatus_t check_triangle(cusparseHandle_t handle, cusparseOperation_t operation, const Sparse *a,
                                       cudaDataType type, cusparseSpSVDescr_t solver)
{
    CHECK(take_matrix(handle, operation, a, &(Sparse){0}));
    REQUIRE(solver && a->rows == a->columns, INVALID_VALUE);
    REQUIRE(arithmetic_of(type) && a->type == type, NOT_SUPPORTED);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpSV_bufferSize(WARPCC_SPSV_OPERANDS, size_t *bytes)
{
    CHECK(check_triangle(handle, operation, a, type, solver));
    return needs_no_buffer(bytes);
}

cusparseStatus_t cusparseSpSV_analysis(WARPCC_SPSV_OPERANDS, void *buffer)
{
    CHECK(check_triangle(handle, operation, a, type, solver));
    solver->is_analysed = true;
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpSV_solve(WARPCC_SPSV_OPERANDS)
{
    Equation equation = {0};
    CHECK(check_triangle(handle, operation, a, type, solver));
    REQUIRE(solver->is_analysed, INVALID_VALUE);
    CHECK(take_vectors(handle, operation, a, x, y, type, &equation));
    CHECK(take_scalar(handle, alpha, type, &equation.alpha));
    return sparse_submit(handle, arithmetic_of(type)->solve, &equation, sizeof equation, 1);
}
