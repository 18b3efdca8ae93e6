/* cufft.h: the declarations of cuFFT. warpcc does not have the library yet, so a call is an error that names it. */
#ifndef _CUFFT_H_
#define _CUFFT_H_

#include "cuComplex.h"
#include "driver_types.h"
#include "library_types.h"
#include "warpcc/unimplemented.h"

#define CUFFT_VER_MAJOR 12
#define CUFFT_VER_MINOR 0
#define CUFFT_VER_PATCH 0
#define CUFFT_VERSION 12000
#define CUFFTAPI

#define CUFFT_FORWARD (-1)
#define CUFFT_INVERSE 1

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

#ifdef __cplusplus
extern "C" {
#endif

#define WARPCC_CUFFT WARPCC_UNIMPLEMENTED("cuFFT") cufftResult

WARPCC_CUFFT cufftGetVersion(int *version);
WARPCC_CUFFT cufftGetProperty(libraryPropertyType property, int *value);

WARPCC_CUFFT cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch);
WARPCC_CUFFT cufftPlan2d(cufftHandle *plan, int nx, int ny, cufftType type);
WARPCC_CUFFT cufftPlan3d(cufftHandle *plan, int nx, int ny, int nz, cufftType type);
WARPCC_CUFFT cufftPlanMany(cufftHandle *plan, int rank, int *sizes, int *input_sizes, int input_stride,
                           int input_distance, int *output_sizes, int output_stride, int output_distance,
                           cufftType type, int batch);
WARPCC_CUFFT cufftCreate(cufftHandle *plan);
WARPCC_CUFFT cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t *work_size);
WARPCC_CUFFT cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t *work_size);
WARPCC_CUFFT cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t *work_size);
WARPCC_CUFFT cufftMakePlanMany(cufftHandle plan, int rank, int *sizes, int *input_sizes, int input_stride,
                               int input_distance, int *output_sizes, int output_stride, int output_distance,
                               cufftType type, int batch, size_t *work_size);
WARPCC_CUFFT cufftGetSize(cufftHandle plan, size_t *work_size);
WARPCC_CUFFT cufftSetAutoAllocation(cufftHandle plan, int allocates);
WARPCC_CUFFT cufftSetWorkArea(cufftHandle plan, void *work_area);
WARPCC_CUFFT cufftSetStream(cufftHandle plan, cudaStream_t stream);
WARPCC_CUFFT cufftDestroy(cufftHandle plan);

WARPCC_CUFFT cufftExecC2C(cufftHandle plan, cufftComplex *input, cufftComplex *output, int direction);
WARPCC_CUFFT cufftExecR2C(cufftHandle plan, cufftReal *input, cufftComplex *output);
WARPCC_CUFFT cufftExecC2R(cufftHandle plan, cufftComplex *input, cufftReal *output);
WARPCC_CUFFT cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex *input, cufftDoubleComplex *output, int direction);
WARPCC_CUFFT cufftExecD2Z(cufftHandle plan, cufftDoubleReal *input, cufftDoubleComplex *output);
WARPCC_CUFFT cufftExecZ2D(cufftHandle plan, cufftDoubleComplex *input, cufftDoubleReal *output);

#undef WARPCC_CUFFT

#ifdef __cplusplus
}
#endif

#endif
