#include "runtime/api/copy.h"

#include "abi/warpcc_driver_api.h"
#include "runtime/api/entry_points.h"
#include "runtime/api/stream.h"
#include "runtime/check/check.h"
#include "runtime/engine/engine.h"
#include "runtime/memory/ranges.h"
#include "runtime/state/registry.h"
#include "runtime/state/variables.h"
#include "runtime/texture/array_copy.h"

#include <driver_functions.h>

/* An asynchronous copy from pageable memory must have read it on return. Up to this size it need not wait for that. */
#define MOST_STAGED_BYTES (64 * KIB)

/* Checking */

static bool is_empty(struct cudaExtent extent) { return !extent.width || !extent.height || !extent.depth; }

static bool add_product(size_t *total, size_t a, size_t b)
{
    return !__builtin_mul_overflow(a, b, &a) && !__builtin_add_overflow(*total, a, total);
}

static cudaError_t locate(CheckedTransfer *checked, Box *box, struct cudaPitchedPtr memory, struct cudaPos at,
                          struct cudaExtent extent, bool is_destination)
{
    REQUIRE_CHECKED(memory.ptr, check_bad_side(NULL, 0, is_destination));
    if (!memory.pitch && extent.height == 1 && extent.depth == 1 && !at.y && !at.z) /* one row needs no pitch */
        memory.pitch = at.x + extent.width;
    REQUIRE_VALID(at.x <= memory.pitch && extent.width <= memory.pitch - at.x);
    REQUIRE_VALID((extent.depth == 1 && !at.z) || (at.y <= memory.ysize && extent.height <= memory.ysize - at.y));
    size_t slice = 0, offset = at.x, span = extent.width;
    REQUIRE_VALID(add_product(&slice, memory.pitch, memory.ysize) && add_product(&offset, at.y, memory.pitch) &&
                  add_product(&offset, at.z, slice) && add_product(&span, extent.height - 1, memory.pitch) &&
                  add_product(&span, extent.depth - 1, slice));
    *box = (Box){(char *)memory.ptr + offset, memory.pitch, slice};
    Range range;
    bool known = ranges_find(box->start, 1, &range);
    REQUIRE_CHECKED(known ? range_holds(&range, box->start, span) : !is_checking || !check_was_freed(box->start),
                    check_bad_side(box->start, span, is_destination));
    /* What kernels allocate has no record. */
    enum cudaMemoryType *type = is_destination ? &checked->to_type : &checked->from_type;
    *type = known ? range.type : engine_is_caller() ? cudaMemoryTypeDevice : cudaMemoryTypeUnregistered;
    checked->is_synchronous |= known && range.is_synchronous;
    return cudaSuccess;
}

cudaError_t copy_check(CheckedTransfer *checked, const Copy *copy)
{
    *checked = (CheckedTransfer){0};
    REQUIRE_VALID(copy);
    if (is_empty(copy->extent))
        return cudaSuccess;
    enum cudaMemcpyKind kind = copy->kind;
    REQUIRE((unsigned)kind <= cudaMemcpyDefault, cudaErrorInvalidMemcpyDirection);
    Copy plain;
    if (copy->srcArray || copy->dstArray) {
        CHECK(array_copy_resolve(&plain, copy));
        copy = &plain;
    }
    REQUIRE(copy->extent.height == 1 || copy->extent.width <= least(copy->dstPtr.pitch, copy->srcPtr.pitch),
            cudaErrorInvalidPitchValue);

    Transfer transfer = {.extent = copy->extent};
    CHECK(locate(checked, &transfer.to, copy->dstPtr, copy->dstPos, copy->extent, true));
    CHECK(locate(checked, &transfer.from, copy->srcPtr, copy->srcPos, copy->extent, false));
    /* A side called "device" must be memory that CUDA knows. One called "host" may be anything. */
    bool to_device = kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice;
    bool from_device = kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice;
    REQUIRE_CHECKED(!to_device || checked->to_type != cudaMemoryTypeUnregistered,
                    check_bad_side(transfer.to.start, 0, true));
    REQUIRE_CHECKED(!from_device || checked->from_type != cudaMemoryTypeUnregistered,
                    check_bad_side(transfer.from.start, 0, false));
    checked->work = (Work){WORK_TRANSFER, .transfer = transfer};
    return cudaSuccess;
}

cudaError_t copy_check_fill(CheckedTransfer *checked, struct cudaPitchedPtr to, uint32_t pattern,
                            struct cudaExtent extent)
{
    *checked = (CheckedTransfer){.from_type = cudaMemoryTypeDevice};
    if (is_empty(extent))
        return cudaSuccess;
    if (extent.height == 1 && extent.depth == 1)
        to.pitch = extent.width;
    Transfer transfer = {.extent = extent, .pattern = pattern};
    CHECK(locate(checked, &transfer.to, to, make_cudaPos(0, 0, 0), extent, true));
    REQUIRE_CHECKED(checked->to_type != cudaMemoryTypeUnregistered, check_bad_side(transfer.to.start, 0, true));
    checked->work = (Work){WORK_TRANSFER, .transfer = transfer};
    return cudaSuccess;
}

/* Submitting */

typedef enum { BLOCKING, ASYNCHRONOUS } Manner;

static cudaError_t submit(CheckedTransfer *checked, Stream *stream, Manner manner)
{
    Work *work = &checked->work;
    /* Even a blocking call does not wait for what the host cannot see. */
    if (stream->captured.capture || (checked->to_type == cudaMemoryTypeDevice &&
                                     checked->from_type == cudaMemoryTypeDevice && !checked->is_synchronous))
        return stream_submit(stream, work);
    /* Even an asynchronous call does a copy within the host's memory before it returns. */
    bool from_host = checked->from_type == cudaMemoryTypeUnregistered || checked->from_type == cudaMemoryTypeHost;
    if (manner == BLOCKING || checked->to_type == cudaMemoryTypeUnregistered ||
        (checked->to_type == cudaMemoryTypeHost && from_host))
        return stream_complete(stream, work);
    if (checked->from_type == cudaMemoryTypeUnregistered) {
        size_t size = transfer_bytes(&work->transfer);
        if (size > MOST_STAGED_BYTES || size != work->transfer.extent.width)
            return stream_complete(stream, work);
        work->payload = work->transfer.from.start;
        work->payload_bytes = size;
    }
    return stream_submit(stream, work);
}

static cudaError_t run_copy(const Copy *copy, cudaStream_t stream, Manner manner)
{
    CheckedTransfer checked;
    if (copy && is_empty(copy->extent))
        return cudaSuccess;
    CHECK(stream_resolve(&stream));
    CHECK(copy_check(&checked, copy));
    if (stream->captured.capture)
        return capture_add(stream, &(Action){cudaGraphNodeTypeMemcpy, checked.work, .copy = *copy});
    return submit(&checked, stream, manner);
}

static cudaError_t run_fill(struct cudaPitchedPtr to, uint32_t pattern, struct cudaExtent extent, cudaStream_t stream,
                            Manner manner)
{
    CheckedTransfer checked;
    if (is_empty(extent))
        return cudaSuccess;
    CHECK(stream_resolve(&stream));
    CHECK(copy_check_fill(&checked, to, pattern, extent));
    return submit(&checked, stream, manner);
}

/* Copies */

Copy copy_rows(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
               enum cudaMemcpyKind kind)
{
    return (Copy){.dstPtr = {to, to_pitch, width, height},
                  .srcPtr = {(void *)from, from_pitch, width, height},
                  .extent = {width, height, 1},
                  .kind = kind};
}

Copy copy_linear(void *to, const void *from, size_t size, enum cudaMemcpyKind kind)
{
    return copy_rows(to, 0, from, 0, size, 1, kind); /* with no pitch, a program can widen it in a graph's node */
}

cudaError_t cudaMemcpy3D(const Copy *copy) { return run_copy(copy, NULL, BLOCKING); }

cudaError_t cudaMemcpy3DAsync(const Copy *copy, cudaStream_t stream) { return run_copy(copy, stream, ASYNCHRONOUS); }

cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                         enum cudaMemcpyKind kind)
{
    Copy copy = copy_rows(to, to_pitch, from, from_pitch, width, height, kind);
    return cudaMemcpy3D(&copy);
}

cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                              size_t height, enum cudaMemcpyKind kind, cudaStream_t stream)
{
    Copy copy = copy_rows(to, to_pitch, from, from_pitch, width, height, kind);
    return cudaMemcpy3DAsync(&copy, stream);
}

cudaError_t cudaMemcpy(void *to, const void *from, size_t size, enum cudaMemcpyKind kind)
{
    Copy copy = copy_linear(to, from, size, kind);
    return cudaMemcpy3D(&copy);
}

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t size, enum cudaMemcpyKind kind, cudaStream_t stream)
{
    Copy copy = copy_linear(to, from, size, kind);
    return cudaMemcpy3DAsync(&copy, stream);
}

cudaError_t cudaMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device, size_t size,
                                cudaStream_t stream)
{
    REQUIRE(device_at(to_device) && device_at(from_device), cudaErrorInvalidDevice);
    Stream *resolved = stream;
    CHECK(stream_resolve(&resolved));
    CHECK(capture_forbid_uncapturable(resolved));
    return cudaMemcpyAsync(to, from, size, cudaMemcpyDeviceToDevice, stream);
}

/* It is ordered with all work on both devices. */
cudaError_t cudaMemcpyPeer(void *to, int to_device, const void *from, int from_device, size_t size)
{
    REQUIRE(device_at(to_device) && device_at(from_device), cudaErrorInvalidDevice);
    CHECK(api_synchronize(device_at(to_device)));
    CHECK(api_synchronize(device_at(from_device)));
    CHECK(cudaMemcpyPeerAsync(to, to_device, from, from_device, size, cudaStreamLegacy));
    return cudaStreamSynchronize(cudaStreamLegacy);
}

/* Batches */

/* Attribute i holds for the copies from starts[i] on. */
static cudaError_t check_batch_attributes(const struct cudaMemcpyAttributes *attributes, const size_t *starts,
                                          size_t attribute_count, size_t copy_count)
{
    REQUIRE_VALID(attributes && starts && attribute_count && starts[0] == 0);
    for (size_t i = 0; i < attribute_count; i++) {
        enum cudaMemcpySrcAccessOrder order = attributes[i].srcAccessOrder;
        REQUIRE_VALID(starts[i] < copy_count && (!i || starts[i] > starts[i - 1]));
        REQUIRE_VALID(order >= cudaMemcpySrcAccessOrderStream && order <= cudaMemcpySrcAccessOrderAny);
    }
    return cudaSuccess;
}

// NOLINTBEGIN(readability-non-const-parameter)
cudaError_t cudaMemcpyBatchAsync(void *const *to, const void *const *from, const size_t *sizes, size_t count,
                                 struct cudaMemcpyAttributes *attributes, size_t *starts, size_t attribute_count,
                                 cudaStream_t stream)
// NOLINTEND(readability-non-const-parameter)
{
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(to && from && sizes && !stream_is_legacy(stream));
    REQUIRE(!stream->captured.capture, cudaErrorStreamCaptureUnsupported);
    CHECK(check_batch_attributes(attributes, starts, attribute_count, count));
    for (size_t i = 0, row = 0; i < count; i++) {
        row += row + 1 < attribute_count && starts[row + 1] == i;
        bool reads_now = attributes[row].srcAccessOrder == cudaMemcpySrcAccessOrderDuringApiCall;
        Copy copy = copy_linear(to[i], from[i], sizes[i], cudaMemcpyDefault);
        CHECK(run_copy(&copy, stream, reads_now ? BLOCKING : ASYNCHRONOUS));
    }
    return cudaSuccess;
}

/* Fills */

static uint32_t in_each_byte(int value) { return (uint8_t)value * 0x01010101U; }

int __warpcc_fill_rows(void *to, size_t pitch, uint32_t pattern, size_t width, size_t height, void *stream,
                       bool is_asynchronous)
{
    return run_fill(make_cudaPitchedPtr(to, pitch, width, height), pattern, make_cudaExtent(width, height, 1), stream,
                    is_asynchronous ? ASYNCHRONOUS : BLOCKING);
}

cudaError_t cudaMemset3D(struct cudaPitchedPtr to, int value, struct cudaExtent extent)
{
    return run_fill(to, in_each_byte(value), extent, NULL, BLOCKING);
}

cudaError_t cudaMemset3DAsync(struct cudaPitchedPtr to, int value, struct cudaExtent extent, cudaStream_t stream)
{
    return run_fill(to, in_each_byte(value), extent, stream, ASYNCHRONOUS);
}

cudaError_t cudaMemset2D(void *to, size_t pitch, int value, size_t width, size_t height)
{
    return cudaMemset3D(make_cudaPitchedPtr(to, pitch, width, height), value, make_cudaExtent(width, height, 1));
}

cudaError_t cudaMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream)
{
    return cudaMemset3DAsync(make_cudaPitchedPtr(to, pitch, width, height), value, make_cudaExtent(width, height, 1),
                             stream);
}

cudaError_t cudaMemset(void *to, int value, size_t size) { return cudaMemset2D(to, size, value, size, 1); }

cudaError_t cudaMemsetAsync(void *to, int value, size_t size, cudaStream_t stream)
{
    return cudaMemset2DAsync(to, size, value, size, 1, stream);
}

/* Variables */

static char *own_copy(const WarpccVariable *variable) { return variable_address(variable, device_current()->ordinal); }

const void *__warpcc_variable_or_name(const char *const *symbol)
{
    return registry_find((const void *)symbol) ? (const void *)symbol : *symbol;
}

static cudaError_t find_variable(const WarpccVariable **variable, const void *symbol)
{
    CHECK(api_obstacle());
    const Symbol *found = registry_find(symbol);
    bool may_be_name = (uintptr_t)symbol >= OS_PAGE_BYTES;
    *variable = found ? found->variable : may_be_name ? registry_find_variable_named(symbol) : NULL;
    REQUIRE(*variable, cudaErrorInvalidSymbol);
    return cudaSuccess;
}

static cudaError_t find_part(const WarpccVariable **variable, const void *symbol, size_t size, size_t offset,
                             bool is_destination)
{
    CHECK(find_variable(variable, symbol));
    REQUIRE_CHECKED(!size || (offset <= (*variable)->size && size <= (*variable)->size - offset),
                    check_bad_side(own_copy(*variable), offset + size, is_destination));
    return cudaSuccess;
}

cudaError_t copy_to_symbol(Copy *copy, const void *symbol, const void *from, size_t size, size_t offset,
                           enum cudaMemcpyKind kind)
{
    const WarpccVariable *variable;
    CHECK(find_part(&variable, symbol, size, offset, true));
    REQUIRE(kind != cudaMemcpyHostToHost && kind != cudaMemcpyDeviceToHost, cudaErrorInvalidMemcpyDirection);
    REQUIRE(!(variable->flags & WARPCC_VARIABLE_READ_ONLY), cudaErrorNotPermitted);
    *copy = copy_linear(own_copy(variable) + offset, from, size, kind);
    return cudaSuccess;
}

cudaError_t copy_from_symbol(Copy *copy, void *to, const void *symbol, size_t size, size_t offset,
                             enum cudaMemcpyKind kind)
{
    const WarpccVariable *variable;
    CHECK(find_part(&variable, symbol, size, offset, false));
    REQUIRE(kind != cudaMemcpyHostToHost && kind != cudaMemcpyHostToDevice, cudaErrorInvalidMemcpyDirection);
    *copy = copy_linear(to, own_copy(variable) + offset, size, kind);
    return cudaSuccess;
}

cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                               enum cudaMemcpyKind kind)
{
    Copy copy;
    CHECK(copy_to_symbol(&copy, symbol, from, size, offset, kind));
    return cudaMemcpy3D(&copy);
}

cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size, size_t offset,
                                    enum cudaMemcpyKind kind, cudaStream_t stream)
{
    Copy copy;
    CHECK(copy_to_symbol(&copy, symbol, from, size, offset, kind));
    return cudaMemcpy3DAsync(&copy, stream);
}

cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset, enum cudaMemcpyKind kind)
{
    Copy copy;
    CHECK(copy_from_symbol(&copy, to, symbol, size, offset, kind));
    return cudaMemcpy3D(&copy);
}

cudaError_t cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                      enum cudaMemcpyKind kind, cudaStream_t stream)
{
    Copy copy;
    CHECK(copy_from_symbol(&copy, to, symbol, size, offset, kind));
    return cudaMemcpy3DAsync(&copy, stream);
}

cudaError_t cudaGetSymbolAddress(void **pointer, const void *symbol)
{
    const WarpccVariable *variable;
    REQUIRE_VALID(pointer);
    CHECK(find_variable(&variable, symbol));
    *pointer = own_copy(variable);
    return cudaSuccess;
}

cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol)
{
    const WarpccVariable *variable;
    REQUIRE_VALID(size);
    CHECK(find_variable(&variable, symbol));
    *size = variable->size;
    return cudaSuccess;
}
