/* lt_matmul.c: turns cuBLASLt's objects into calls. Asking for an algorithm checks the call that would be made. */
#include "libs/cublas/api/lt_objects.h"
#include "libs/cublas/formats.h"
#include "libs/cublas/routines.h"

#include <limits.h>

enum { MASK_ALIGNMENT_BITS = 128 };

typedef struct {
    int64_t rows, columns;
} Shape;

typedef enum { LINES_APART, LINES_MAY_REPEAT } Spacing;

/* Gives the shape after `operation`. */
static cublasStatus_t read_layout(Operand *operand, Shape *shape, cublasLtMatrixLayout_t object, const void *data,
                                  cublasOperation_t operation, int batch, Spacing spacing)
{
    const MatrixLayout *layout = (const MatrixLayout *)object;
    REQUIRE(layout && (unsigned)operation <= CUBLAS_OP_C && (unsigned)layout->order <= CUBLASLT_ORDER_COL32_2R_4R4,
            INVALID_VALUE);
    REQUIRE(layout->order <= CUBLASLT_ORDER_ROW && !layout->plane_offset && format_of(layout->type).bytes,
            NOT_SUPPORTED);
    REQUIRE(layout->rows <= INT_MAX && layout->columns <= INT_MAX, NOT_SUPPORTED);
    bool is_row_major = layout->order == CUBLASLT_ORDER_ROW;
    int64_t length = (int64_t)(is_row_major ? layout->columns : layout->rows);
    bool is_one_line = (is_row_major ? layout->rows : layout->columns) == 1;
    int64_t step = is_one_line && layout->step > 0 && layout->step < length ? length : layout->step;
    REQUIRE(step >= length || (!step && spacing == LINES_MAY_REPEAT), INVALID_VALUE);
    REQUIRE(layout->batch == batch && (unsigned)layout->batch_mode <= CUBLASLT_BATCH_MODE_POINTER_ARRAY, INVALID_VALUE);
    *operand = (Operand){(char *)data,
                         step,
                         layout->stride,
                         layout->type,
                         data && layout->batch_mode == CUBLASLT_BATCH_MODE_POINTER_ARRAY,
                         is_row_major};
    *shape = operation ? (Shape){(int64_t)layout->columns, (int64_t)layout->rows}
                       : (Shape){(int64_t)layout->rows, (int64_t)layout->columns};
    return CUBLAS_STATUS_SUCCESS;
}

static bool are_equal(Shape a, Shape b) { return a.rows == b.rows && a.columns == b.columns; }

static bool is_epilogue(uint32_t epilogue)
{
    uint32_t activation = epilogue & ~(BIAS | AUX), slope = epilogue & ~BGRAD;
    return epilogue == CUBLASLT_EPILOGUE_DEFAULT || epilogue == BIAS || activation == RELU || activation == GELU ||
           slope == (DRELU | AUX) || slope == (DGELU | AUX) || epilogue == BGRADA || epilogue == BGRADB;
}

static cublasStatus_t read_epilogue(MatmulCall *matmul, const MatmulDesc *desc)
{
    const Call *call = &matmul->call;
    REQUIRE(is_epilogue(desc->epilogue), INVALID_VALUE);
    if (desc->epilogue == CUBLASLT_EPILOGUE_DEFAULT)
        return CUBLAS_STATUS_SUCCESS;
    REQUIRE(!format_of(call->d.type).is_complex, NOT_SUPPORTED);
    REQUIRE(!call->d.is_row_major || desc->epilogue == RELU || desc->epilogue == GELU, NOT_SUPPORTED);
    cudaDataType usual_bias = call->d.type == CUDA_R_8I ? desc->scale_type : call->d.type;
    matmul->epilogue = desc->epilogue;
    matmul->bias =
        (Operand){desc->bias, 1, desc->bias_stride, desc->bias_type == UNSET_TYPE ? usual_bias : desc->bias_type};
    matmul->aux = (Operand){desc->aux, desc->aux_step, desc->aux_stride,
                            desc->aux_type == UNSET_TYPE ? call->d.type : desc->aux_type};
    Format bias = format_of(matmul->bias.type), aux = format_of(matmul->aux.type);
    REQUIRE(bias.bytes && !bias.is_complex && aux.bytes && !aux.is_complex, NOT_SUPPORTED);
    if (desc->epilogue & AUX)
        REQUIRE(desc->aux_step >= call->m, INVALID_VALUE);
    if (desc->epilogue & AUX && desc->epilogue & (RELU | DRELU))
        REQUIRE((desc->aux_step | desc->aux_stride) % MASK_ALIGNMENT_BITS == 0, INVALID_VALUE);
    return CUBLAS_STATUS_SUCCESS;
}

typedef struct {
    const void *data;
    cublasLtMatrixLayout_t layout;
} Argument;

static cublasStatus_t read_matmul(MatmulCall *matmul, cublasLtMatmulDesc_t operation, Argument a, Argument b,
                                  Argument c, Argument d)
{
    const MatmulDesc *desc = (const MatmulDesc *)operation;
    REQUIRE(desc && d.layout && format_is_compute_type(desc->compute), INVALID_VALUE);
    REQUIRE((unsigned)desc->pointer_mode <= CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, INVALID_VALUE);
    REQUIRE(desc->transc == CUBLAS_OP_N && desc->fill == CUBLAS_FILL_MODE_FULL, NOT_SUPPORTED);
    for (int i = 0; i < SCALE_POINTERS; i++)
        REQUIRE(!desc->scale_pointers[i], NOT_SUPPORTED);
    int batch = ((const MatrixLayout *)d.layout)->batch;
    *matmul = (MatmulCall){{LT_MATMUL, desc->transa, desc->transb, .batch = batch, .is_batched = true,
                            .compute = desc->compute, .alpha.type = desc->scale_type, .beta.type = desc->scale_type}};
    Call *call = &matmul->call;
    Shape left, right, addend, result;
    CHECK(read_layout(&call->a, &left, a.layout, a.data, desc->transa, batch, LINES_APART));
    CHECK(read_layout(&call->b, &right, b.layout, b.data, desc->transb, batch, LINES_APART));
    CHECK(read_layout(&call->c, &addend, c.layout ? c.layout : d.layout, c.data, CUBLAS_OP_N, batch, LINES_MAY_REPEAT));
    CHECK(read_layout(&call->d, &result, d.layout, d.data, CUBLAS_OP_N, batch, LINES_APART));
    REQUIRE(left.columns == right.rows && are_equal(result, (Shape){left.rows, right.columns}) &&
                are_equal(result, addend),
            INVALID_VALUE);
    REQUIRE(call->a.type == call->b.type, INVALID_VALUE);
    REQUIRE(call->c.type == call->d.type, NOT_SUPPORTED);
    call->m = result.rows;
    call->n = result.columns;
    call->k = left.columns;
    CHECK(read_epilogue(matmul, desc));
    return routine_check(call);
}

static void fix_scalar(Scalar *scalar, double value) { *scalar = (Scalar){scalar, CUDA_R_64F, true, {value}}; }

/* Vectors leave scalars of 1 in their place. */
static cublasStatus_t read_factors(MatmulCall *matmul, const MatmulDesc *desc, const void *alpha, const void *beta)
{
    cublasLtPointerMode_t mode = desc->pointer_mode;
    REQUIRE(alpha && (beta || mode == CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO), INVALID_VALUE);
    matmul->call.alpha.at = alpha;
    matmul->call.beta.at = beta;
    if (mode >= CUBLASLT_POINTER_MODE_DEVICE_VECTOR) {
        matmul->row_alphas = (Operand){(char *)alpha, 1, desc->alpha_stride, desc->scale_type};
        fix_scalar(&matmul->call.alpha, 1);
    }
    if (mode == CUBLASLT_POINTER_MODE_DEVICE_VECTOR) {
        matmul->row_betas = (Operand){(char *)beta, 1, 0, desc->scale_type};
        fix_scalar(&matmul->call.beta, 1);
    }
    if (mode == CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO)
        fix_scalar(&matmul->call.beta, 0);
    return CUBLAS_STATUS_SUCCESS;
}

/* Turns the call into that of the transposed result, so that a row-major one is written in long runs. */
static void transpose(Call *call)
{
    Call old = *call;
    call->m = old.n;
    call->n = old.m;
    if (call->routine == LT_MATMUL) {
        call->a = old.b;
        call->b = old.a;
        call->transa = old.transb;
        call->transb = old.transa;
    }
    Operand *operands[] = {&call->a, &call->b, &call->c, &call->d};
    for (size_t i = 0; i < sizeof operands / sizeof *operands; i++)
        operands[i]->is_row_major = !operands[i]->is_row_major;
}

static Route route_for(cudaStream_t stream, cublasLtPointerMode_t mode)
{
    return (Route){stream,
                   mode == CUBLASLT_POINTER_MODE_DEVICE ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST};
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation, const void *alpha, const void *a,
                              cublasLtMatrixLayout_t a_layout, const void *b, cublasLtMatrixLayout_t b_layout,
                              const void *beta, const void *c, cublasLtMatrixLayout_t c_layout, void *d,
                              cublasLtMatrixLayout_t d_layout, const cublasLtMatmulAlgo_t *algorithm, void *workspace,
                              size_t workspace_size, cudaStream_t stream)
{
    (void)algorithm, (void)workspace, (void)workspace_size;
    REQUIRE(handle, NOT_INITIALIZED);
    const MatmulDesc *desc = (const MatmulDesc *)operation;
    MatmulCall matmul;
    CHECK(read_matmul(&matmul, operation, (Argument){a, a_layout}, (Argument){b, b_layout}, (Argument){c, c_layout},
                      (Argument){d, d_layout}));
    CHECK(read_factors(&matmul, desc, alpha, beta));
    REQUIRE(matmul.bias.at || !(matmul.epilogue & (BIAS | BGRAD | BGRADA | BGRADB)), INVALID_VALUE);
    REQUIRE(matmul.aux.at || !(matmul.epilogue & AUX), INVALID_VALUE);
    if (matmul.call.d.is_row_major && !matmul.row_alphas.at)
        transpose(&matmul.call);
    Route route = route_for(stream, desc->pointer_mode);
    return call_submit_checked(&route, &matmul.call);
}

cublasStatus_t cublasLtMatmulAlgoCheck(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation,
                                       cublasLtMatrixLayout_t a_layout, cublasLtMatrixLayout_t b_layout,
                                       cublasLtMatrixLayout_t c_layout, cublasLtMatrixLayout_t d_layout,
                                       const cublasLtMatmulAlgo_t *algorithm, cublasLtMatmulHeuristicResult_t *result)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(algorithm && result, INVALID_VALUE);
    MatmulCall matmul;
    cublasStatus_t status = read_matmul(&matmul, operation, (Argument){NULL, a_layout}, (Argument){NULL, b_layout},
                                        (Argument){NULL, c_layout}, (Argument){NULL, d_layout});
    *result = (cublasLtMatmulHeuristicResult_t){*algorithm, .state = status, .wavesCount = 1};
    return status;
}

cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation,
                                              cublasLtMatrixLayout_t a_layout, cublasLtMatrixLayout_t b_layout,
                                              cublasLtMatrixLayout_t c_layout, cublasLtMatrixLayout_t d_layout,
                                              cublasLtMatmulPreference_t preference, int capacity,
                                              cublasLtMatmulHeuristicResult_t results[], int *count)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(preference && capacity > 0 && results && count, INVALID_VALUE);
    cublasLtMatmulAlgo_t algorithm;
    lt_choose_algorithm(&algorithm);
    cublasStatus_t status =
        cublasLtMatmulAlgoCheck(handle, operation, a_layout, b_layout, c_layout, d_layout, &algorithm, results);
    *count = !status;
    return status;
}

cublasStatus_t cublasLtMatmulAlgoInit(cublasLtHandle_t handle, cublasComputeType_t compute, cudaDataType scale_type,
                                      cudaDataType a_type, cudaDataType b_type, cudaDataType c_type,
                                      cudaDataType d_type, int id, cublasLtMatmulAlgo_t *algorithm)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(algorithm && format_is_compute_type(compute), INVALID_VALUE);
    Call call = {.compute = compute, .alpha.type = scale_type, .a.type = a_type, .b.type = b_type, .c.type = c_type};
    REQUIRE(id == 0 && c_type == d_type && format_settle_product(&call), NOT_SUPPORTED);
    lt_choose_algorithm(algorithm);
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatmulAlgoGetIds(cublasLtHandle_t handle, cublasComputeType_t compute, cudaDataType scale_type,
                                        cudaDataType a_type, cudaDataType b_type, cudaDataType c_type,
                                        cudaDataType d_type, int capacity, int ids[], int *count)
{
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(capacity > 0 && ids && count, INVALID_VALUE);
    ids[0] = 0;
    *count = !cublasLtMatmulAlgoInit(handle, compute, scale_type, a_type, b_type, c_type, d_type, ids[0],
                                     &(cublasLtMatmulAlgo_t){0});
    return CUBLAS_STATUS_SUCCESS;
}

/* An input that has no layout has no factor either. */
static cublasStatus_t read_addend(Call *call, Operand *operand, Scalar *factor, Argument argument,
                                  cublasOperation_t operation)
{
    if (!argument.layout || !factor->at) {
        fix_scalar(factor, 0);
        return CUBLAS_STATUS_SUCCESS;
    }
    Shape shape;
    CHECK(read_layout(operand, &shape, argument.layout, argument.data, operation, (int)call->batch, LINES_APART));
    REQUIRE(are_equal(shape, (Shape){call->m, call->n}), INVALID_VALUE);
    REQUIRE(format_of(operand->type).is_complex == format_of(call->type).is_complex, NOT_SUPPORTED);
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatrixTransform(cublasLtHandle_t handle, cublasLtMatrixTransformDesc_t operation,
                                       const void *alpha, const void *a, cublasLtMatrixLayout_t a_layout,
                                       const void *beta, const void *b, cublasLtMatrixLayout_t b_layout, void *c,
                                       cublasLtMatrixLayout_t c_layout, cudaStream_t stream)
{
    const MatrixTransformDesc *desc = (const MatrixTransformDesc *)operation;
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(desc && c_layout, INVALID_VALUE);
    Format scale = format_of(desc->scale_type);
    REQUIRE(scale.bytes && (unsigned)desc->pointer_mode <= CUBLASLT_POINTER_MODE_DEVICE, NOT_SUPPORTED);
    Call call = {LT_TRANSFORM,
                 desc->transa,
                 desc->transb,
                 .batch = ((const MatrixLayout *)c_layout)->batch,
                 .is_batched = true,
                 .alpha = {alpha, desc->scale_type},
                 .beta = {beta, desc->scale_type},
                 .type = scale.arithmetic};
    Shape shape;
    CHECK(read_layout(&call.c, &shape, c_layout, c, CUBLAS_OP_N, (int)call.batch, LINES_APART));
    REQUIRE(format_of(call.c.type).is_complex == scale.is_complex && call.c.type != CUDA_C_8I, NOT_SUPPORTED);
    call.m = shape.rows;
    call.n = shape.columns;
    CHECK(read_addend(&call, &call.a, &call.alpha, (Argument){a, a_layout}, desc->transa));
    CHECK(read_addend(&call, &call.b, &call.beta, (Argument){b, b_layout}, desc->transb));
    if (call.c.is_row_major)
        transpose(&call);
    Route route = route_for(stream, desc->pointer_mode);
    return call_submit(&route, &call);
}
