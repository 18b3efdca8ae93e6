/* entry.h: what turns the rows of warpcc/blas/routines.def into definitions. */
#ifndef WARPCC_CUBLAS_ENTRY_H
#define WARPCC_CUBLAS_ENTRY_H

#include "libs/cublas/call.h"

#include <cublas_api.h>

/* clang-format off */
#define POINTING_TO(Type, code) Type *: code, const Type *: code
#define TYPE_OF(pointer)                                                                                               \
    _Generic(pointer, POINTING_TO(float, CUDA_R_32F), POINTING_TO(double, CUDA_R_64F),                                 \
             POINTING_TO(cuComplex, CUDA_C_32F), POINTING_TO(cuDoubleComplex, CUDA_C_64F),                             \
             POINTING_TO(struct __half, CUDA_R_16F), POINTING_TO(struct __nv_bfloat16, CUDA_R_16BF),                   \
             POINTING_TO(int, CUDA_R_32I), POINTING_TO(int64_t, CUDA_R_64I))
/* clang-format on */

#define CALL(routine_name, items) (&(Call){.routine = routine_name __Settings(items)})

static inline const Route *route_of(cublasHandle_t handle) { return handle ? &handle->route : NULL; }

#endif
