/* device.c: choosing, configuring and resetting devices. */
#include "runtime/api/allocation.h"
#include "runtime/api/event.h"
#include "runtime/api/graphics.h"
#include "runtime/api/pool.h"
#include "runtime/engine/engine.h"
#include "runtime/state/registry.h"
#include "runtime/texture/array.h"
#include "runtime/texture/object.h"
#include "runtime/texture/reference.h"

#include <cuda_profiler_api.h>

cudaError_t cudaDriverGetVersion(int *version) { return api_answer(version, CUDART_VERSION); }

cudaError_t cudaRuntimeGetVersion(int *version) { return api_answer(version, CUDART_VERSION); }

cudaError_t cudaGetDeviceCount(int *count)
{
    devices_were_queried = true;
    return api_answer(count, settings()->device_count);
}

cudaError_t cudaGetDevice(int *device) { return api_answer(device, device_current()->ordinal); }

cudaError_t cudaSetDevice(int device)
{
    REQUIRE(device_at(device), cudaErrorInvalidDevice);
    REQUIRE(device_at(device)->known_failure != DEVICE_OF_PARENT, DEVICE_OF_PARENT);
    REQUIRE(registry_use_device(device), cudaErrorMemoryAllocation);
    device_choose(device_at(device));
    return cudaSuccess;
}

/* All devices are alike. */
cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *wanted)
{
    REQUIRE_VALID(wanted);
    return api_answer(device, 0);
}

cudaError_t cudaSetValidDevices(int *devices, int count) // NOLINT(readability-non-const-parameter)
{
    REQUIRE_VALID(count >= 0 && (devices || !count));
    uint32_t listed = 0;
    for (int i = 0; i < count; i++) {
        REQUIRE(device_at(devices[i]), cudaErrorInvalidDevice);
        REQUIRE_VALID(!(listed >> devices[i] & 1));
        listed |= 1U << devices[i];
    }
    return count ? cudaSetDevice(devices[0]) : cudaSuccess;
}

cudaError_t cudaInitDevice(int device, unsigned device_flags, unsigned flags)
{
    REQUIRE(device_at(device), cudaErrorInvalidDevice);
    if (!(flags & cudaInitDeviceFlagsAreValid))
        return cudaSuccess;
    REQUIRE_VALID(device_flags <= cudaDeviceMask && __builtin_popcount(device_flags & cudaDeviceScheduleMask) <= 1);
    device_at(device)->flags =
        device_flags & (cudaDeviceScheduleMask | cudaDeviceLmemResizeToMax | cudaDeviceSyncMemops);
    return cudaSuccess;
}

cudaError_t cudaSetDeviceFlags(unsigned flags)
{
    return cudaInitDevice(device_current()->ordinal, flags, cudaInitDeviceFlagsAreValid);
}

cudaError_t cudaGetDeviceFlags(unsigned *flags)
{
    REQUIRE_VALID(flags);
    *flags = device_current()->flags | cudaDeviceMapHost;
    return cudaSuccess;
}

cudaError_t cudaDeviceSynchronize(void)
{
    CHECK(capture_forbid_device_wait());
    return api_synchronize(device_current());
}

cudaError_t cudaDeviceReset(void)
{
    REQUIRE(!scheduler_stands_aside(), cudaErrorNotPermitted);
    Device *device = device_current();
    REQUIRE(device->known_failure != DEVICE_OF_PARENT, DEVICE_OF_PARENT);
    scheduler_wait((Goal){.device = device, .serial = SERIAL_NOW});
    engine_flush_output();
    engine_reset_heap(device);
    capture_abandon_all(device);
    stream_destroy_all(device);
    event_destroy_all(device);
    reference_unbind_all(device);
    object_destroy_all(device);
    graphics_destroy_all(device);
    array_destroy_all(device);
    allocation_release_all(device);
    pool_collect();
    registry_reset(device->ordinal);
    device_restore_defaults(device);
    return cudaSuccess;
}

cudaError_t cudaDeviceGetLimit(size_t *value, enum cudaLimit limit)
{
    CHECK(api_obstacle());
    REQUIRE_VALID(value && (unsigned)limit < DEVICE_LIMIT_COUNT);
    *value = device_current()->limits[limit];
    return cudaSuccess;
}

static size_t rounded_limit(enum cudaLimit limit, size_t value)
{
    const size_t stack_step = 16, heap_step = 64 * KIB, least_heap = 4 * MIB;
    if (limit == cudaLimitMallocHeapSize)
        return most(most(value, round_up(value, heap_step)), least_heap); /* rounding may wrap */
    return limit == cudaLimitStackSize ? round_up(value, stack_step) : value;
}

cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value)
{
    enum { MOST_FETCHED_BYTES = 128 };
    Device *device = device_current();
    REQUIRE_VALID((unsigned)limit < DEVICE_LIMIT_COUNT);
    CHECK(cudaDeviceSynchronize());
    REQUIRE_VALID(limit != cudaLimitStackSize || value <= DEVICE_MAX_STACK_BYTES);
    REQUIRE_VALID(limit != cudaLimitMallocHeapSize || !device->has_allocated);
    REQUIRE_VALID(limit != cudaLimitPrintfFifoSize || !device->has_printed);
    REQUIRE_VALID(limit != cudaLimitMaxL2FetchGranularity || value <= MOST_FETCHED_BYTES);
    device->limits[limit] = rounded_limit(limit, value);
    return cudaSuccess;
}

cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *config)
{
    CHECK(api_obstacle());
    REQUIRE_VALID(config);
    *config = device_current()->cache_config;
    return cudaSuccess;
}

cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache config)
{
    CHECK(api_obstacle());
    REQUIRE_VALID((unsigned)config <= cudaFuncCachePreferEqual);
    device_current()->cache_config = config;
    return cudaSuccess;
}

/* The bank size is fixed, as on every GPU since compute capability 5.0. */
cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *config)
{
    REQUIRE_VALID(config);
    *config = cudaSharedMemBankSizeFourByte;
    return cudaSuccess;
}

cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig config)
{
    REQUIRE_VALID((unsigned)config <= cudaSharedMemBankSizeEightByte);
    return cudaSuccess;
}

cudaError_t cudaDeviceGetStreamPriorityRange(int *lowest, int *highest)
{
    CHECK(api_obstacle());
    if (lowest)
        *lowest = 0;
    if (highest)
        *highest = DEVICE_HIGHEST_PRIORITY;
    return cudaSuccess;
}

cudaError_t cudaDeviceCanAccessPeer(int *can, int device, int peer)
{
    REQUIRE(device_at(device) && device_at(peer), cudaErrorInvalidDevice);
    return api_answer(can, device != peer);
}

cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags)
{
    Device *device = device_current();
    REQUIRE(device_at(peer), cudaErrorInvalidDevice);
    REQUIRE_VALID(!flags);
    REQUIRE(peer != device->ordinal, cudaErrorPeerAccessUnsupported);
    REQUIRE(!(atomic_fetch_or(&device->peers, 1U << peer) >> peer & 1), cudaErrorPeerAccessAlreadyEnabled);
    return cudaSuccess;
}

cudaError_t cudaDeviceDisablePeerAccess(int peer)
{
    REQUIRE(device_at(peer), cudaErrorInvalidDevice);
    REQUIRE(atomic_fetch_and(&device_current()->peers, ~(1U << peer)) >> peer & 1, cudaErrorPeerAccessNotEnabled);
    return cudaSuccess;
}

cudaError_t cudaDeviceGetP2PAttribute(int *value, enum cudaDeviceP2PAttr attribute, int device, int peer)
{
    REQUIRE(device_at(device) && device_at(peer) && device != peer, cudaErrorInvalidDevice);
    REQUIRE_VALID(attribute >= cudaDevP2PAttrPerformanceRank &&
                  attribute <= cudaDevP2PAttrOnlyPartialNativeAtomicSupported);
    return api_answer(value,
                      attribute == cudaDevP2PAttrAccessSupported || attribute == cudaDevP2PAttrNativeAtomicSupported);
}

/* No cache is set aside and no profiler is attached, so these have nothing to do. */

cudaError_t cudaCtxResetPersistingL2Cache(void) { return api_result(api_obstacle()); }

cudaError_t cudaProfilerStart(void) { return api_result(api_obstacle()); }

cudaError_t cudaProfilerStop(void) { return api_result(api_obstacle()); }
