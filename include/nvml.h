/* nvml.h: the part of NVML with which programs describe their device. It asks the runtime, and needs no library. */
#ifndef WARPCC_NVML_H
#define WARPCC_NVML_H

#include "cuda_runtime_api.h"

#include <string.h>

#define NVML_DEVICE_NAME_BUFFER_SIZE 64
#define NVML_DEVICE_NAME_V2_BUFFER_SIZE 96
#define NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE 32

typedef enum nvmlReturn_enum {
    NVML_SUCCESS = 0,
    NVML_ERROR_UNINITIALIZED = 1,
    NVML_ERROR_INVALID_ARGUMENT = 2,
    NVML_ERROR_NOT_SUPPORTED = 3,
    NVML_ERROR_NO_PERMISSION = 4,
    NVML_ERROR_NOT_FOUND = 6,
    NVML_ERROR_INSUFFICIENT_SIZE = 7,
    NVML_ERROR_UNKNOWN = 999
} nvmlReturn_t;

typedef enum nvmlClockType_enum {
    NVML_CLOCK_GRAPHICS,
    NVML_CLOCK_SM,
    NVML_CLOCK_MEM,
    NVML_CLOCK_VIDEO
} nvmlClockType_t;

/* The runtime's number for the device, plus one. */
typedef struct nvmlDevice_st *nvmlDevice_t;

static inline const char *nvmlErrorString(nvmlReturn_t result)
{
    switch (result) {
    case NVML_SUCCESS: return "Success";
    case NVML_ERROR_UNINITIALIZED: return "Uninitialized";
    case NVML_ERROR_INVALID_ARGUMENT: return "Invalid Argument";
    case NVML_ERROR_NOT_SUPPORTED: return "Not Supported";
    case NVML_ERROR_NO_PERMISSION: return "Insufficient Permissions";
    case NVML_ERROR_NOT_FOUND: return "Not Found";
    case NVML_ERROR_INSUFFICIENT_SIZE: return "Insufficient Size";
    default: return "Unknown Error";
    }
}

/* There is no driver to connect to. */
static inline nvmlReturn_t nvmlInit(void) { return NVML_SUCCESS; }
static inline nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

static inline nvmlReturn_t nvmlDeviceGetCount(unsigned *count)
{
    if (!count)
        return NVML_ERROR_INVALID_ARGUMENT;
    return cudaGetDeviceCount((int *)count) ? NVML_ERROR_UNKNOWN : NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t *device)
{
    unsigned count = 0;
    if (!device || nvmlDeviceGetCount(&count) || index >= count)
        return NVML_ERROR_INVALID_ARGUMENT;
    *device = (nvmlDevice_t)((size_t)index + 1);
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char *id, nvmlDevice_t *device)
{
    int index = 0;
    if (!id)
        return NVML_ERROR_INVALID_ARGUMENT;
    return cudaDeviceGetByPCIBusId(&index, id) ? NVML_ERROR_NOT_FOUND : nvmlDeviceGetHandleByIndex(index, device);
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned capacity)
{
    struct cudaDeviceProp properties;
    if (!name || !device || cudaGetDeviceProperties(&properties, (int)(size_t)device - 1))
        return NVML_ERROR_INVALID_ARGUMENT;
    size_t size = strlen(properties.name) + 1;
    if (size > capacity)
        return NVML_ERROR_INSUFFICIENT_SIZE;
    memcpy(name, properties.name, size);
    return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type, unsigned *megahertz)
{
    int kilohertz = 0;
    enum cudaDeviceAttr rate = type == NVML_CLOCK_MEM ? cudaDevAttrMemoryClockRate : cudaDevAttrClockRate;
    if (!megahertz || !device || cudaDeviceGetAttribute(&kilohertz, rate, (int)(size_t)device - 1))
        return NVML_ERROR_INVALID_ARGUMENT;
    *megahertz = (unsigned)kilohertz / 1000;
    return type == NVML_CLOCK_VIDEO ? NVML_ERROR_NOT_SUPPORTED : NVML_SUCCESS;
}

#define nvmlInit_v2 nvmlInit
#define nvmlDeviceGetCount_v2 nvmlDeviceGetCount
#define nvmlDeviceGetHandleByIndex_v2 nvmlDeviceGetHandleByIndex
#define nvmlDeviceGetHandleByPciBusId_v2 nvmlDeviceGetHandleByPciBusId
#define nvmlDeviceGetMaxClockInfo nvmlDeviceGetClockInfo

#endif
