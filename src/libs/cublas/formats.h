/* formats.h: the types that operands may have, and which of them go together. */
#ifndef WARPCC_CUBLAS_FORMATS_H
#define WARPCC_CUBLAS_FORMATS_H

#include "libs/cublas/call.h"

typedef struct {
    uint8_t bytes; /* 0 for a type that nothing here takes */
    bool is_float, is_complex;
    cudaDataType arithmetic; /* the narrowest of the four types that serves for it */
} Format;

Format format_of(cudaDataType type);
/* What a product's scalars are when the caller does not say. */
cudaDataType format_of_scalars(cublasComputeType_t compute, cudaDataType output);
bool format_is_compute_type(cublasComputeType_t compute);
/* Whether a GPU has this product. If so, sets the type that does its arithmetic here. */
bool format_settle_product(Call *call);

#endif
