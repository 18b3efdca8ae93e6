/* driver_api.c: lets the driver API's library share the runtime's threads and memory. */
#include "abi/warpcc_driver_api.h"
#include "runtime/api/allocation.h"
#include "runtime/api/stream.h"
#include "runtime/state/registry.h"

WarpccCaller __warpcc_caller(void)
{
    const Device *device = device_choice.device;
    return (WarpccCaller){device ? device->ordinal : -1, device_choice.context, cudaPeekAtLastError(),
                          stream_default_is_per_thread};
}

bool __warpcc_set_caller(const WarpccCaller *caller)
{
    Device *device = device_at(caller->device);
    if (device && !registry_use_device(device->ordinal))
        return false;
    os_stay_loaded();
    device_choice = (DeviceChoice){device, caller->context};
    stream_default_is_per_thread = caller->has_own_default_stream;
    cudaGetLastError();
    api_result(caller->last_error);
    return true;
}

bool __warpcc_has_started(void) { return devices_were_queried || device_primaries(); }

uint32_t __warpcc_primary_contexts(void) { return device_primaries(); }

void __warpcc_release_context(const void *context)
{
    Device *device = device_current();
    api_synchronize(device);
    ranges_remove_owned(context, allocation_release);
}

int __warpcc_stream_context(void *stream, int *device, void **context)
{
    Stream *resolved = stream;
    CHECK(stream_resolve(&resolved));
    *device = resolved->queue.device->ordinal;
    *context = stream_context(resolved);
    return cudaSuccess;
}

bool __warpcc_find_allocation(const void *address, WarpccAllocation *found)
{
    Range range;
    if (!ranges_find(address, 1, &range))
        return false;
    *found = (WarpccAllocation){range.start,   range.size, range.type, range.device,
                                range.context, range.pool, range.id,   range.is_synchronous};
    return true;
}

bool __warpcc_set_synchronous(const void *address, bool is_synchronous)
{
    return ranges_set_synchronous(address, is_synchronous);
}

bool __warpcc_set_mapping(void *start, size_t size, int device)
{
    if (size)
        return ranges_resize(start, size) ||
               ranges_add((Range){start, size, cudaMemoryTypeDevice, ORIGIN_MAPPING, device});
    ranges_remove(start, ORIGIN_MAPPING, &(Range){0});
    return true;
}
