/* builtin_variables.h: threadIdx, blockIdx, blockDim, gridDim and warpSize. clang leaves their conversions to us. */
#ifndef WARPCC_BUILTIN_VARIABLES_H
#define WARPCC_BUILTIN_VARIABLES_H

#include <__clang_cuda_builtin_vars.h>

#define __WARPCC_CONVERSIONS(Variable)                                                                                 \
    __device__ inline Variable::operator dim3() const { return dim3(x, y, z); }                                        \
    __device__ inline Variable::operator uint3() const { return make_uint3(x, y, z); }

__WARPCC_CONVERSIONS(__cuda_builtin_threadIdx_t)
__WARPCC_CONVERSIONS(__cuda_builtin_blockIdx_t)
__WARPCC_CONVERSIONS(__cuda_builtin_blockDim_t)
__WARPCC_CONVERSIONS(__cuda_builtin_gridDim_t)

#undef __WARPCC_CONVERSIONS

#endif
