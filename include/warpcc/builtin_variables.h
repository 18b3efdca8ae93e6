/* builtin_variables.h: threadIdx, blockIdx, blockDim, gridDim and warpSize.
 * They have nvcc's types, unlike clang's own. The kernel compiler gives each thread its values. */
#ifndef WARPCC_BUILTIN_VARIABLES_H
#define WARPCC_BUILTIN_VARIABLES_H

#ifdef __DEVICE_EMULATION__ /* Any function may be one that only kernels call. */
#define __WARPCC_BUILTIN extern const __device__ __attribute__((weak))
#else
#define __WARPCC_BUILTIN extern const __device__
#endif

__WARPCC_BUILTIN uint3 threadIdx, blockIdx;
__WARPCC_BUILTIN dim3 blockDim, gridDim;
__device__ const int warpSize = 32;

#undef __WARPCC_BUILTIN

#endif
