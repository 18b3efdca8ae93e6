/* device.h: what the driver API says of a device. */
#ifndef WARPCC_CUDA_DEVICE_H
#define WARPCC_CUDA_DEVICE_H

#include "libs/cuda/call.h"

Status device_check(CUdevice device);
Status device_name(char *name, int size, CUdevice device);
Status device_uuid(CUuuid *id, CUdevice device);
Status device_memory(size_t *size, CUdevice device);
Status device_attribute(int *value, CUdevice_attribute attribute, CUdevice device);
Status device_properties(CUdevprop *properties, CUdevice device);

#endif
