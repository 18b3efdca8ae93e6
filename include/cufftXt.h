/* cufftXt.h: cuFFT's 16-bit types, callbacks, and transforms over several devices. */
#ifndef _CUFFTXT_H_
#define _CUFFTXT_H_

#include "cudalibxt.h"
#include "cufft.h"
#include "warpcc/unimplemented.h"

typedef enum cufftXtSubFormat_t {
    CUFFT_XT_FORMAT_INPUT,
    CUFFT_XT_FORMAT_OUTPUT,
    CUFFT_XT_FORMAT_INPLACE,
    CUFFT_XT_FORMAT_INPLACE_SHUFFLED,
    CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED,
    CUFFT_XT_FORMAT_DISTRIBUTED_INPUT,
    CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT,
    CUFFT_FORMAT_UNDEFINED
} cufftXtSubFormat;

typedef enum cufftXtCopyType_t {
    CUFFT_COPY_HOST_TO_DEVICE,
    CUFFT_COPY_DEVICE_TO_HOST,
    CUFFT_COPY_DEVICE_TO_DEVICE,
    CUFFT_COPY_UNDEFINED
} cufftXtCopyType;

typedef enum cufftXtQueryType_t { CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_UNDEFINED } cufftXtQueryType;

typedef enum cufftXtWorkAreaPolicy_t {
    CUFFT_WORKAREA_MINIMAL,
    CUFFT_WORKAREA_USER,
    CUFFT_WORKAREA_PERFORMANCE
} cufftXtWorkAreaPolicy;

typedef enum cufftXtCallbackType_t {
    CUFFT_CB_LD_COMPLEX,
    CUFFT_CB_LD_COMPLEX_DOUBLE,
    CUFFT_CB_LD_REAL,
    CUFFT_CB_LD_REAL_DOUBLE,
    CUFFT_CB_ST_COMPLEX,
    CUFFT_CB_ST_COMPLEX_DOUBLE,
    CUFFT_CB_ST_REAL,
    CUFFT_CB_ST_REAL_DOUBLE,
    CUFFT_CB_UNDEFINED
} cufftXtCallbackType;

#define WARPCC_CUFFT_CALLBACKS(letter, Element)                                                                        \
    typedef Element (*cufftCallbackLoad##letter)(void *input, size_t index, void *context, void *shared);              \
    typedef void (*cufftCallbackStore##letter)(void *output, size_t index, Element value, void *context, void *shared);

WARPCC_CUFFT_CALLBACKS(C, cufftComplex)
WARPCC_CUFFT_CALLBACKS(Z, cufftDoubleComplex)
WARPCC_CUFFT_CALLBACKS(R, cufftReal)
WARPCC_CUFFT_CALLBACKS(D, cufftDoubleReal)

#undef WARPCC_CUFFT_CALLBACKS

#ifdef __cplusplus
extern "C" {
#endif

#define WARPCC_CUFFT_TYPED                                                                                             \
    int rank, long long *sizes, long long *input_sizes, long long input_stride, long long input_distance,              \
        cudaDataType input_type, long long *output_sizes, long long output_stride, long long output_distance,          \
        cudaDataType output_type, long long batch, size_t *work_size, cudaDataType execution_type

cufftResult cufftXtMakePlanMany(cufftHandle handle, WARPCC_CUFFT_TYPED);
cufftResult cufftXtGetSizeMany(cufftHandle handle, WARPCC_CUFFT_TYPED);
cufftResult cufftXtExec(cufftHandle handle, void *input, void *output, int direction);
cufftResult cufftXtSetWorkAreaPolicy(cufftHandle handle, cufftXtWorkAreaPolicy policy, size_t *work_size);

cufftResult cufftXtSetCallback(cufftHandle handle, void **functions, cufftXtCallbackType type, void **contexts);
cufftResult cufftXtClearCallback(cufftHandle handle, cufftXtCallbackType type);
cufftResult cufftXtSetCallbackSharedSize(cufftHandle handle, cufftXtCallbackType type, size_t bytes);

cufftResult cufftXtSetGPUs(cufftHandle handle, int count, int *devices);
cufftResult cufftXtSetWorkArea(cufftHandle handle, void **work_areas);
cufftResult cufftXtMalloc(cufftHandle handle, cudaLibXtDesc **array, cufftXtSubFormat format);
cufftResult cufftXtFree(cudaLibXtDesc *array);
cufftResult cufftXtMemcpy(cufftHandle handle, void *to, void *from, cufftXtCopyType type);
cufftResult cufftXtExecDescriptor(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction);
cufftResult cufftXtExecDescriptorC2C(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction);
cufftResult cufftXtExecDescriptorZ2Z(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction);

#define WARPCC_CUFFT_REAL WARPCC_UNIMPLEMENTED("real transforms over several devices") cufftResult
WARPCC_CUFFT_REAL cufftXtExecDescriptorR2C(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output);
WARPCC_CUFFT_REAL cufftXtExecDescriptorC2R(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output);
WARPCC_CUFFT_REAL cufftXtExecDescriptorD2Z(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output);
WARPCC_CUFFT_REAL cufftXtExecDescriptorZ2D(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output);
#undef WARPCC_CUFFT_REAL

WARPCC_UNIMPLEMENTED("the GPU's order for a 1D transform over several devices")
cufftResult cufftXtQueryPlan(cufftHandle handle, void *answer, cufftXtQueryType query);
WARPCC_UNIMPLEMENTED("cuFFT's LTO callbacks")
cufftResult cufftXtSetJITCallback(cufftHandle handle, const char *name, const void *code, size_t code_bytes,
                                  cufftXtCallbackType type, void **contexts);

#ifdef __cplusplus
}
#endif

#endif
