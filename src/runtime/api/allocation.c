#include "runtime/api/allocation.h"

#include "runtime/api/advice.h"
#include "runtime/api/pool.h"
#include "runtime/api/stream.h"
#include "runtime/check/check.h"

cudaError_t allocation_create(void **pointer, Range range)
{
    REQUIRE_VALID(pointer);
    *pointer = NULL;
    if (!range.size)
        return cudaSuccess;
    bool is_reused = range.chunk;
    REQUIRE(is_reused || (range.chunk = chunks_take(range.size)), cudaErrorMemoryAllocation);
    range.start = range.chunk->start;
    if (!ranges_add(range)) {
        if (is_reused) /* earlier work may still use it */
            scheduler_wait((Goal){.serial = SERIAL_NOW});
        chunks_give_back(range.chunk);
        return api_result(cudaErrorMemoryAllocation);
    }
    *pointer = range.start;
    return cudaSuccess;
}

void allocation_release(const Range *range)
{
    pool_discount(range);
    if (range->type == cudaMemoryTypeManaged)
        advice_forget(range);
    if (range->chunk)
        chunks_give_back(range->chunk);
}

void allocation_release_all(const Device *device)
{
    const unsigned origins = ORIGIN_MALLOC | ORIGIN_HOST_ALLOC | ORIGIN_HOST_REGISTER | ORIGIN_GRAPHICS;
    ranges_remove_all(device->ordinal, origins, allocation_release);
}

static cudaError_t allocate(void **pointer, size_t size, enum cudaMemoryType type, unsigned flags)
{
    CHECK(api_obstacle());
    CHECK(capture_forbid_unsafe_call());
    Origin origin = type == cudaMemoryTypeHost ? ORIGIN_HOST_ALLOC : ORIGIN_MALLOC;
    return allocation_create(
        pointer, (Range){NULL, size, type, origin, device_current()->ordinal, flags, .context = device_choice.context});
}

cudaError_t allocation_free_for_graph(const Range *range)
{
    REQUIRE_VALID(graph_memory_set_allocated(range->graph_memory, false));
    return cudaSuccess;
}

cudaError_t allocation_free(void *pointer, Origin origin)
{
    CHECK(api_obstacle());
    CHECK(capture_forbid_unsafe_call());
    if (!pointer)
        return cudaSuccess;
    Range range;
    REQUIRE_CHECKED(ranges_find(pointer, 1, &range) && range.start == pointer, check_bad_free(pointer));
    if (range.origin == ORIGIN_GRAPH && origin == ORIGIN_MALLOC)
        return allocation_free_for_graph(&range);
    REQUIRE_CHECKED(range.origin == origin, check_bad_free(pointer));
    CHECK(api_synchronize(device_at(range.device)));
    REQUIRE_VALID(ranges_remove(pointer, origin, &range));
    allocation_release(&range);
    return cudaSuccess;
}

/* Device and managed memory */

cudaError_t cudaMalloc(void **pointer, size_t size) { return allocate(pointer, size, cudaMemoryTypeDevice, 0); }

cudaError_t cudaMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height)
{
    size_t size, row = round_up(width, DEVICE_ALIGNMENT);
    REQUIRE_VALID(pitch);
    REQUIRE(row >= width && !__builtin_mul_overflow(row, height, &size), cudaErrorMemoryAllocation);
    *pitch = size ? row : 0;
    return cudaMalloc(pointer, size);
}

cudaError_t cudaMalloc3D(struct cudaPitchedPtr *pointer, struct cudaExtent extent)
{
    size_t rows;
    REQUIRE_VALID(pointer);
    REQUIRE(!__builtin_mul_overflow(extent.height, extent.depth, &rows), cudaErrorMemoryAllocation);
    pointer->xsize = extent.width;
    pointer->ysize = extent.height;
    return cudaMallocPitch(&pointer->ptr, &pointer->pitch, extent.width, rows);
}

cudaError_t cudaMallocManaged(void **pointer, size_t size, unsigned flags)
{
    REQUIRE_VALID(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost);
    return allocate(pointer, size, cudaMemoryTypeManaged, flags);
}

cudaError_t cudaFree(void *pointer) { return allocation_free(pointer, ORIGIN_MALLOC); }

cudaError_t cudaMemGetInfo(size_t *available, size_t *total)
{
    CHECK(api_obstacle());
    /* Programs take all that they are told is free, and the host lives in the same memory. */
    size_t unused = chunks_available_bytes(), for_the_host = settings()->memory_bytes / 4;
    if (available)
        *available = unused - least(unused, for_the_host);
    if (total)
        *total = settings()->memory_bytes;
    return cudaSuccess;
}

/* Pinned memory */

cudaError_t cudaHostAlloc(void **pointer, size_t size, unsigned flags)
{
    REQUIRE_VALID(!(flags & ~(cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined)));
    return allocate(pointer, size, cudaMemoryTypeHost, flags);
}

cudaError_t cudaMallocHost(void **pointer, size_t size) { return cudaHostAlloc(pointer, size, cudaHostAllocDefault); }

cudaError_t cudaFreeHost(void *pointer) { return allocation_free(pointer, ORIGIN_HOST_ALLOC); }

cudaError_t cudaHostRegister(void *pointer, size_t size, unsigned flags)
{
    const unsigned known =
        cudaHostRegisterPortable | cudaHostRegisterMapped | cudaHostRegisterIoMemory | cudaHostRegisterReadOnly;
    Range range;
    CHECK(api_obstacle());
    CHECK(capture_forbid_unsafe_call());
    REQUIRE_VALID(pointer && size && !(flags & ~known));
    if (ranges_find(pointer, size, &range))
        return api_result(range.origin == ORIGIN_HOST_REGISTER ? cudaErrorHostMemoryAlreadyRegistered
                                                               : cudaErrorInvalidValue);
    range = (Range){pointer, size, cudaMemoryTypeHost, ORIGIN_HOST_REGISTER, device_current()->ordinal, flags};
    REQUIRE(ranges_add(range), cudaErrorMemoryAllocation);
    return cudaSuccess;
}

cudaError_t cudaHostUnregister(void *pointer)
{
    Range range;
    CHECK(capture_forbid_unsafe_call());
    REQUIRE_VALID(pointer);
    REQUIRE(ranges_find(pointer, 1, &range), cudaErrorHostMemoryNotRegistered);
    return allocation_free(pointer, ORIGIN_HOST_REGISTER);
}

cudaError_t cudaHostGetDevicePointer(void **device_pointer, void *pointer, unsigned flags)
{
    Range range;
    CHECK(api_obstacle());
    REQUIRE_VALID(device_pointer && !flags && ranges_find(pointer, 1, &range) && range.type == cudaMemoryTypeHost);
    *device_pointer = pointer;
    return cudaSuccess;
}

cudaError_t cudaHostGetFlags(unsigned *flags, void *pointer)
{
    Range range;
    CHECK(api_obstacle());
    REQUIRE_VALID(flags && ranges_find(pointer, 1, &range) && range.type != cudaMemoryTypeDevice);
    *flags = range.flags | cudaHostAllocMapped;
    return cudaSuccess;
}

/* Questions */

cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *pointer)
{
    Range range;
    REQUIRE_VALID(attributes);
    if (!ranges_find(pointer, 1, &range))
        range = (Range){.type = cudaMemoryTypeUnregistered, .device = cudaInvalidDeviceId};
    bool managed = range.type == cudaMemoryTypeManaged;
    *attributes = (struct cudaPointerAttributes){
        .type = range.type,
        .device = range.device,
        .devicePointer = range.type == cudaMemoryTypeUnregistered ? NULL : (void *)pointer,
        .hostPointer = range.type == cudaMemoryTypeDevice ? NULL : (void *)pointer,
        .memoryType = managed ? cudaMemoryTypeDevice : range.type,
        .isManaged = managed,
    };
    return cudaSuccess;
}

struct cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, enum cudaChannelFormatKind kind)
{
    return (struct cudaChannelFormatDesc){x, y, z, w, kind};
}
