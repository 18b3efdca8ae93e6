/* lt_objects.h: what cuBLASLt's opaque objects hold. A member has the size of the attribute that sets it. */
#ifndef WARPCC_CUBLAS_LT_OBJECTS_H
#define WARPCC_CUBLAS_LT_OBJECTS_H

#include "libs/cublas/call.h"

#include <cublasLt.h>

typedef struct {
    cudaDataType type;
    cublasLtOrder_t order;
    uint64_t rows, columns;
    int64_t step, stride, plane_offset;
    int32_t batch;
    cublasLtBatchMode_t batch_mode;
} MatrixLayout;

enum { UNSET_TYPE = -1, SCALE_POINTERS = 8, SCALE_MODES = 6 };

typedef struct {
    cublasComputeType_t compute;
    cudaDataType scale_type;
    cublasLtPointerMode_t pointer_mode;
    cublasOperation_t transa, transb, transc;
    cublasFillMode_t fill;
    uint32_t epilogue;
    void *bias, *aux;
    int64_t bias_stride, aux_step, aux_stride, alpha_stride;
    int32_t bias_type, aux_type; /* or UNSET_TYPE */
    int32_t multiprocessors;
    int8_t fast_accumulation;
    /* For 8-bit floats, which a device of this generation lacks. */
    void *scale_pointers[SCALE_POINTERS];
    int32_t scale_modes[SCALE_MODES];
} MatmulDesc;

typedef struct {
    cudaDataType scale_type;
    cublasLtPointerMode_t pointer_mode;
    cublasOperation_t transa, transb;
} MatrixTransformDesc;

/* There is one algorithm, which needs no workspace and no alignment. So these two are only kept. */

typedef struct {
    uint64_t workspace_bytes, implementations;
    uint32_t search_mode, reduction_schemes, alignments[4];
    float waves;
} MatmulPreference;

typedef struct {
    int32_t id, splits;
    uint32_t tile, reduction_scheme, swizzling, option, stages;
    uint16_t inner_shape, cluster_shape;
} MatmulAlgoConfig;

void lt_choose_algorithm(cublasLtMatmulAlgo_t *algorithm);

#endif
