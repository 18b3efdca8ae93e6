#include "libs/cublas/formats.h"

/* The type that a compute type accumulates in, or CUDA_R_8U for no compute type. Those that allow less precision get
 * all of it. */
static cudaDataType accumulator_of(cublasComputeType_t compute)
{
    switch (compute) {
    case CUBLAS_COMPUTE_16F:
    case CUBLAS_COMPUTE_16F_PEDANTIC: return CUDA_R_16F;
    case CUBLAS_COMPUTE_32F:
    case CUBLAS_COMPUTE_32F_PEDANTIC:
    case CUBLAS_COMPUTE_32F_FAST_16F:
    case CUBLAS_COMPUTE_32F_FAST_16BF:
    case CUBLAS_COMPUTE_32F_FAST_TF32:
    case CUBLAS_COMPUTE_32F_EMULATED_16BFX9: return CUDA_R_32F;
    case CUBLAS_COMPUTE_64F:
    case CUBLAS_COMPUTE_64F_PEDANTIC:
    case CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: return CUDA_R_64F;
    case CUBLAS_COMPUTE_32I:
    case CUBLAS_COMPUTE_32I_PEDANTIC: return CUDA_R_32I;
    default: return CUDA_R_8U;
    }
}

bool format_is_compute_type(cublasComputeType_t compute) { return accumulator_of(compute) != CUDA_R_8U; }

cudaDataType format_of_scalars(cublasComputeType_t compute, cudaDataType output)
{
    return format_of(output).is_complex ? output : accumulator_of(compute);
}

bool format_settle_product(Call *call)
{
    /* Sums of 8-bit products are exact in a double. */
    static const struct {
        cudaDataType accumulator, scalars, input, output, arithmetic;
    } products[] = {
        {CUDA_R_32F, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F},
        {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F},
        {CUDA_R_32F, CUDA_C_32F, CUDA_C_32F, CUDA_C_32F, CUDA_C_32F},
        {CUDA_R_64F, CUDA_C_64F, CUDA_C_64F, CUDA_C_64F, CUDA_C_64F},
        {CUDA_R_16F, CUDA_R_16F, CUDA_R_16F, CUDA_R_16F, CUDA_R_32F},
        {CUDA_R_32F, CUDA_R_32F, CUDA_R_16F, CUDA_R_16F, CUDA_R_32F},
        {CUDA_R_32F, CUDA_R_32F, CUDA_R_16F, CUDA_R_32F, CUDA_R_32F},
        {CUDA_R_32F, CUDA_R_32F, CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F},
        {CUDA_R_32F, CUDA_R_32F, CUDA_R_16BF, CUDA_R_32F, CUDA_R_32F},
        {CUDA_R_32F, CUDA_R_32F, CUDA_R_8I, CUDA_R_32F, CUDA_R_32F},
        {CUDA_R_32F, CUDA_C_32F, CUDA_C_8I, CUDA_C_32F, CUDA_C_32F},
        {CUDA_R_32I, CUDA_R_32I, CUDA_R_8I, CUDA_R_32I, CUDA_R_64F},
        {CUDA_R_32I, CUDA_R_32F, CUDA_R_8I, CUDA_R_8I, CUDA_R_64F},
    };
    for (size_t i = 0; i < sizeof products / sizeof *products; i++) {
        if (products[i].input == call->a.type && products[i].input == call->b.type &&
            products[i].output == call->c.type && products[i].scalars == call->alpha.type &&
            (!call->compute || products[i].accumulator == accumulator_of(call->compute))) {
            call->type = products[i].arithmetic;
            return true;
        }
    }
    return false;
}
