/* pointer.h: what can be asked about an address. */
#ifndef WARPCC_CUDA_POINTER_H
#define WARPCC_CUDA_POINTER_H

#include "libs/cuda/call.h"

Status pointer_range(CUdeviceptr *start, size_t *size, CUdeviceptr address);
Status pointer_attribute(void *value, CUpointer_attribute attribute, CUdeviceptr address);
/* For an address that CUDA does not know, these are zeros and no error. */
Status pointer_attributes(unsigned count, const CUpointer_attribute *attributes, void **values, CUdeviceptr address);

static inline struct cudaMemLocation location_of(CUmemLocation location)
{
    return (struct cudaMemLocation){ENUM(location.type), location.id};
}

static inline struct cudaMemLocation location_of_device(CUdevice device)
{
    return (struct cudaMemLocation){device == CU_DEVICE_CPU ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice,
                                    device};
}

#endif
