/* emulation.h: included after the prelude in the device pass of -deviceemu.
 *
 * That pass compiles host functions too, since kernels may call them. clang takes a launch in one of them for a launch
 * from the device, and needs these two declared. Such code is dropped unless a kernel reaches it. */
#ifndef WARPCC_EMULATION_H
#define WARPCC_EMULATION_H

#pragma clang system_header

extern "C" {
__device__ void *cudaGetParameterBuffer(size_t __alignment, size_t __size);
__device__ cudaError_t cudaLaunchDevice(void *__kernel, void *__parameters, dim3 __grid, dim3 __threads,
                                        unsigned __shared_bytes, cudaStream_t __stream);
}

#endif
