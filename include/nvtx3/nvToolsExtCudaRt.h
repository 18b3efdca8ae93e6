/* nvToolsExtCudaRt.h: NVTX's names for the runtime's objects. */
#ifndef WARPCC_NVTOOLSEXTCUDART_H
#define WARPCC_NVTOOLSEXTCUDART_H

#include "../driver_types.h"
#include "nvToolsExt.h"

WARPCC_NVTX_TEXT(void, nvtxNameCudaDevice, , int device WARPCC_UNUSED, )
WARPCC_NVTX_TEXT(void, nvtxNameCudaStream, , cudaStream_t stream WARPCC_UNUSED, )
WARPCC_NVTX_TEXT(void, nvtxNameCudaEvent, , cudaEvent_t event WARPCC_UNUSED, )

#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA

#endif
