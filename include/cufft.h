/* cufft.h: cuFFT, whose Fourier transforms run on a stream and are not normalised. Link with -lcufft. */
#ifndef _CUFFT_H_
#define _CUFFT_H_

#include "cuComplex.h"
#include "driver_types.h"
#include "library_types.h"

#define CUFFT_VER_MAJOR 12
#define CUFFT_VER_MINOR 0
#define CUFFT_VER_PATCH 0
#define CUFFT_VER_BUILD 0
#define CUFFT_VERSION 12000
#define CUFFTAPI

#define CUFFT_FORWARD (-1)
#define CUFFT_INVERSE 1
#define CUFFT_PLAN_NULL (-1)
#define MAX_CUFFT_ERROR 21

typedef int cufftHandle;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;

typedef enum cufftResult_t {
    CUFFT_SUCCESS,
    CUFFT_INVALID_PLAN,
    CUFFT_ALLOC_FAILED,
    CUFFT_INVALID_TYPE,
    CUFFT_INVALID_VALUE,
    CUFFT_INTERNAL_ERROR,
    CUFFT_EXEC_FAILED,
    CUFFT_SETUP_FAILED,
    CUFFT_INVALID_SIZE,
    CUFFT_UNALIGNED_DATA,
    CUFFT_INCOMPLETE_PARAMETER_LIST,
    CUFFT_INVALID_DEVICE,
    CUFFT_PARSE_ERROR,
    CUFFT_NO_WORKSPACE,
    CUFFT_NOT_IMPLEMENTED,
    CUFFT_LICENSE_ERROR,
    CUFFT_NOT_SUPPORTED,
    CUFFT_MISSING_DEPENDENCY,
    CUFFT_NVRTC_FAILURE,
    CUFFT_NVJITLINK_FAILURE,
    CUFFT_NVSHMEM_FAILURE
} cufftResult;

typedef enum cufftType_t {
    CUFFT_C2C = 0x29,
    CUFFT_R2C = 0x2a,
    CUFFT_C2R = 0x2c,
    CUFFT_Z2Z = 0x69,
    CUFFT_D2Z = 0x6a,
    CUFFT_Z2D = 0x6c
} cufftType;

typedef enum cufftCompatibility_t { CUFFT_COMPATIBILITY_FFTW_PADDING = 1 } cufftCompatibility;
#define CUFFT_COMPATIBILITY_DEFAULT CUFFT_COMPATIBILITY_FFTW_PADDING

typedef enum cufftProperty_t {
    NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
    NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS
} cufftProperty;

#ifdef __cplusplus
extern "C" {
#endif

cufftResult cufftGetVersion(int *version);
cufftResult cufftGetProperty(libraryPropertyType property, int *value);

#define WARPCC_CUFFT_MANY(Int)                                                                                         \
    int rank, Int *sizes, Int *input_sizes, Int input_stride, Int input_distance, Int *output_sizes,                   \
        Int output_stride, Int output_distance, cufftType type, Int batch

cufftResult cufftPlan1d(cufftHandle *handle, int nx, cufftType type, int batch);
cufftResult cufftPlan2d(cufftHandle *handle, int nx, int ny, cufftType type);
cufftResult cufftPlan3d(cufftHandle *handle, int nx, int ny, int nz, cufftType type);
cufftResult cufftPlanMany(cufftHandle *handle, WARPCC_CUFFT_MANY(int));
cufftResult cufftDestroy(cufftHandle handle);

/* The same in two steps, with room for settings between them. */
cufftResult cufftCreate(cufftHandle *handle);
cufftResult cufftMakePlan1d(cufftHandle handle, int nx, cufftType type, int batch, size_t *work_size);
cufftResult cufftMakePlan2d(cufftHandle handle, int nx, int ny, cufftType type, size_t *work_size);
cufftResult cufftMakePlan3d(cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t *work_size);
cufftResult cufftMakePlanMany(cufftHandle handle, WARPCC_CUFFT_MANY(int), size_t *work_size);
cufftResult cufftMakePlanMany64(cufftHandle handle, WARPCC_CUFFT_MANY(long long), size_t *work_size);

/* The size of the work area. Estimates are exact. */
cufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t *work_size);
cufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t *work_size);
cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type, size_t *work_size);
cufftResult cufftEstimateMany(WARPCC_CUFFT_MANY(int), size_t *work_size);
cufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType type, int batch, size_t *work_size);
cufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny, cufftType type, size_t *work_size);
cufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t *work_size);
cufftResult cufftGetSizeMany(cufftHandle handle, WARPCC_CUFFT_MANY(int), size_t *work_size);
cufftResult cufftGetSizeMany64(cufftHandle handle, WARPCC_CUFFT_MANY(long long), size_t *work_size);
cufftResult cufftGetSize(cufftHandle handle, size_t *work_size);

cufftResult cufftSetAutoAllocation(cufftHandle handle, int allocates);
/* CUDA has removed it. Its one mode is the default. */
cufftResult cufftSetCompatibilityMode(cufftHandle handle, cufftCompatibility mode);
cufftResult cufftSetWorkArea(cufftHandle handle, void *work_area);
cufftResult cufftSetStream(cufftHandle handle, cudaStream_t stream);
cufftResult cufftSetPlanPropertyInt64(cufftHandle handle, cufftProperty property, long long value);
cufftResult cufftGetPlanPropertyInt64(cufftHandle handle, cufftProperty property, long long *value);
cufftResult cufftResetPlanProperty(cufftHandle handle, cufftProperty property);

cufftResult cufftExecC2C(cufftHandle handle, cufftComplex *input, cufftComplex *output, int direction);
cufftResult cufftExecR2C(cufftHandle handle, cufftReal *input, cufftComplex *output);
cufftResult cufftExecC2R(cufftHandle handle, cufftComplex *input, cufftReal *output);
cufftResult cufftExecZ2Z(cufftHandle handle, cufftDoubleComplex *input, cufftDoubleComplex *output, int direction);
cufftResult cufftExecD2Z(cufftHandle handle, cufftDoubleReal *input, cufftDoubleComplex *output);
cufftResult cufftExecZ2D(cufftHandle handle, cufftDoubleComplex *input, cufftDoubleReal *output);

#ifdef __cplusplus
}
#endif

#endif
