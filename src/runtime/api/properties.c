/* properties.c: how a device describes itself: compute capability 8.0, with one multiprocessor for each core. */
#include "runtime/api/api.h"

#include "runtime/os/os.h"

#include <stdio.h>
#include <string.h>

static const struct cudaDeviceProp fixed_properties = {
    .name = "warpcc CPU",
    .uuid = {"warpcc CPU"},
    .major = DEVICE_ARCHITECTURE / 10,
    .minor = DEVICE_ARCHITECTURE % 10,

    .warpSize = WARPCC_WARP_SIZE,
    .maxThreadsPerBlock = WARPCC_MAX_BLOCK_THREADS,
    .maxThreadsDim = {WARPCC_MAX_BLOCK_THREADS, WARPCC_MAX_BLOCK_THREADS, DEVICE_MAX_BLOCK_DEPTH},
    .maxGridSize = {INT_MAX, DEVICE_MAX_GRID_HEIGHT, DEVICE_MAX_GRID_HEIGHT},
    .maxThreadsPerMultiProcessor = MULTIPROCESSOR_THREADS,
    .maxBlocksPerMultiProcessor = MULTIPROCESSOR_BLOCKS,
    .regsPerBlock = MULTIPROCESSOR_REGISTERS,
    .regsPerMultiprocessor = MULTIPROCESSOR_REGISTERS,
    .sharedMemPerBlock = WARPCC_MAX_STATIC_SHARED_BYTES,
    .sharedMemPerBlockOptin = DEVICE_MAX_SHARED_BYTES,
    .sharedMemPerMultiprocessor = MULTIPROCESSOR_SHARED_BYTES,
    .reservedSharedMemPerBlock = DEVICE_RESERVED_SHARED_BYTES,
    .totalConstMem = 64 * KIB,
    .memPitch = INT_MAX,
    .textureAlignment = DEVICE_ALIGNMENT,
    .texturePitchAlignment = 32,
    .surfaceAlignment = DEVICE_ALIGNMENT,

    .maxTexture1D = 131072,
    .maxTexture1DMipmap = 32768,
    .maxTexture1DLinear = 1 << 28,
    .maxTexture1DLayered = {32768, 2048},
    .maxTexture2D = {131072, 65536},
    .maxTexture2DMipmap = {32768, 32768},
    .maxTexture2DLinear = {131072, 65000, 2097120},
    .maxTexture2DGather = {32768, 32768},
    .maxTexture2DLayered = {32768, 32768, 2048},
    .maxTexture3D = {16384, 16384, 16384},
    .maxTexture3DAlt = {8192, 8192, 32768},
    .maxTextureCubemap = 32768,
    .maxTextureCubemapLayered = {32768, 2046},
    .maxSurface1D = 32768,
    .maxSurface1DLayered = {32768, 2048},
    .maxSurface2D = {131072, 65536},
    .maxSurface2DLayered = {32768, 32768, 2048},
    .maxSurface3D = {16384, 16384, 16384},
    .maxSurfaceCubemap = 32768,
    .maxSurfaceCubemapLayered = {32768, 2046},

    /* Nominal. Programs divide by these, or size buffers and delays by them. The clock counts nanoseconds. */
    .clockRate = 1000 * 1000,
    .memoryClockRate = 2400 * 1000,
    .memoryBusWidth = 128,
    .l2CacheSize = 8 * MIB,
    .persistingL2CacheMaxSize = 6 * MIB,
    .accessPolicyMaxWindowSize = 128 * MIB,
    .singleToDoublePrecisionPerfRatio = 2,
    .asyncEngineCount = 2,
    .hostNumaId = -1,
    .deviceNumaId = -1,

    .canMapHostMemory = 1,
    .canUseHostPointerForRegisteredMem = 1,
    .computePreemptionSupported = 1,
    .concurrentKernels = 1,
    .concurrentManagedAccess = 1,
    .cooperativeLaunch = 1,
    .deviceOverlap = 1,
    .globalL1CacheSupported = 1,
    .hostNativeAtomicSupported = 1,
    .hostRegisterReadOnlySupported = 1,
    .hostRegisterSupported = 1,
    .localL1CacheSupported = 1,
    .managedMemory = 1,
    .memoryPoolsSupported = 1,
    .streamPrioritiesSupported = 1,
    .unifiedAddressing = 1,
};

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *properties, int device)
{
    REQUIRE_VALID(properties);
    REQUIRE(device_at(device), cudaErrorInvalidDevice);
    devices_were_queried = true;
    *properties = fixed_properties;
    properties->multiProcessorCount = (int)settings()->cores;
    properties->totalGlobalMem = settings()->memory_bytes;
    properties->uuid.bytes[sizeof properties->uuid.bytes - 1] = (char)device;
    properties->pciBusID = properties->multiGpuBoardGroupID = device;
    return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attribute, int device)
{
    struct cudaDeviceProp p;
    REQUIRE_VALID(value);
    CHECK(cudaGetDeviceProperties(&p, device));
    switch (attribute) { // NOLINTBEGIN(bugprone-branch-clone)
#define WARPCC_ATTRIBUTE(name, number, expression)                                                                     \
    case name: *value = (int)(expression); return cudaSuccess;
#include <warpcc/attributes.def>
#undef WARPCC_ATTRIBUTE
    default: return api_result(cudaErrorInvalidValue);
    } // NOLINTEND(bugprone-branch-clone)
}

cudaError_t cudaDeviceGetPCIBusId(char *id, int capacity, int device)
{
    REQUIRE(device_at(device), cudaErrorInvalidDevice);
    REQUIRE_VALID(id && capacity > 0 && snprintf(id, (size_t)capacity, "0000:%02X:00.0", device) < capacity);
    return cudaSuccess;
}

cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *id)
{
    REQUIRE_VALID(device && id && strchr(id, ':'));
    /* The forms are domain:bus:device.function, and the same without the domain or the function. */
    const char *colon = strchr(id, ':');
    long bus = strtol(colon == strrchr(id, ':') ? id : colon + 1, NULL, 16);
    REQUIRE(bus < MAX_DEVICES && device_at((int)bus), cudaErrorInvalidDevice);
    *device = (int)bus;
    return cudaSuccess;
}
