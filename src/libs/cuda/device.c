#include "libs/cuda/device.h"

#include "libs/jit/os.h"

#include <limits.h>
#include <stdio.h>

Status device_check(CUdevice device)
{
    int count = 0;
    CHECK(cudaGetDeviceCount(&count));
    return device >= 0 && device < count ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

Status device_name(char *name, int size, CUdevice device)
{
    struct cudaDeviceProp p;
    CHECK(cudaGetDeviceProperties(&p, device));
    REQUIRE_VALID(name && size > 0);
    snprintf(name, (size_t)size, "%s", p.name);
    return CUDA_SUCCESS;
}

Status device_uuid(CUuuid *id, CUdevice device)
{
    struct cudaDeviceProp p;
    return OR(cudaGetDeviceProperties(&p, device), ANSWER(id, p.uuid));
}

Status device_memory(size_t *size, CUdevice device)
{
    struct cudaDeviceProp p;
    return OR(cudaGetDeviceProperties(&p, device), ANSWER(size, p.totalGlobalMem));
}

Status device_attribute(int *value, CUdevice_attribute attribute, CUdevice device)
{
    CHECK(device_check(device));
    REQUIRE_VALID(value && attribute > 0 && attribute < CU_DEVICE_ATTRIBUTE_MAX);
    if (cudaDeviceGetAttribute(value, ENUM(attribute), device) == cudaSuccess)
        return CUDA_SUCCESS;
    /* Those that the runtime lacks all ask for a feature. */
    bool is_on_mapping = attribute == CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED ||
                         attribute == CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED;
    *value = attribute == CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER || (OS_MAPS_MEMORY && is_on_mapping) ||
             attribute == CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS ||
             attribute == CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR;
    return CUDA_SUCCESS;
}

Status device_properties(CUdevprop *properties, CUdevice device)
{
    struct cudaDeviceProp p;
    CHECK(cudaGetDeviceProperties(&p, device));
    return ANSWER(properties, ((CUdevprop){
                                  .maxThreadsPerBlock = p.maxThreadsPerBlock,
                                  .maxThreadsDim = {p.maxThreadsDim[0], p.maxThreadsDim[1], p.maxThreadsDim[2]},
                                  .maxGridSize = {p.maxGridSize[0], p.maxGridSize[1], p.maxGridSize[2]},
                                  .sharedMemPerBlock = (int)p.sharedMemPerBlock,
                                  .totalConstantMemory = (int)p.totalConstMem,
                                  .SIMDWidth = p.warpSize,
                                  .memPitch = (int)p.memPitch,
                                  .regsPerBlock = p.regsPerBlock,
                                  .clockRate = p.clockRate,
                                  .textureAlign = (int)p.textureAlignment,
                              }));
}
