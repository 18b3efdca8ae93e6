/* formats.h: the types that operands may have, and which of them go together. */
#ifndef WARPCC_CUBLAS_FORMATS_H
#define WARPCC_CUBLAS_FORMATS_H

#include "libs/cublas/call.h"

typedef struct {
    uint8_t bytes; /* 0 for a type that nothing here takes */
    bool is_float, is_complex;
    cudaDataType arithmetic; /* the narrowest of the four types that serves for it */
} Format;

static inline Format format_of(cudaDataType type)
{
    static const Format formats[] = {
        [CUDA_R_16F] = {2, true, false, CUDA_R_32F},  [CUDA_R_16BF] = {2, true, false, CUDA_R_32F},
        [CUDA_R_32F] = {4, true, false, CUDA_R_32F},  [CUDA_R_64F] = {8, true, false, CUDA_R_64F},
        [CUDA_C_32F] = {8, true, true, CUDA_C_32F},   [CUDA_C_64F] = {16, true, true, CUDA_C_64F},
        [CUDA_R_8I] = {1, false, false, CUDA_R_32F},  [CUDA_C_8I] = {2, false, true, CUDA_C_32F},
        [CUDA_R_32I] = {4, false, false, CUDA_R_64F},
    };
    return (size_t)type < sizeof formats / sizeof *formats ? formats[type] : (Format){0};
}

/* What a product's scalars are when the caller does not say. */
cudaDataType format_of_scalars(cublasComputeType_t compute, cudaDataType output);
bool format_is_compute_type(cublasComputeType_t compute);
/* Whether a GPU has this product. If so, sets the type that does its arithmetic here. */
bool format_settle_product(Call *call);

#endif
