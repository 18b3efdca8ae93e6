/* device_launch_parameters.h: the built-in variables, for editors and host compilers. A .cu file has them already. */
#ifndef WARPCC_DEVICE_LAUNCH_PARAMETERS_H
#define WARPCC_DEVICE_LAUNCH_PARAMETERS_H

#include "vector_types.h"

#ifndef __CUDACC__
extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
extern const int warpSize;
#endif

#endif
