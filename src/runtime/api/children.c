/* children.c: the calls that kernels make (see abi/warpcc_calls.h), above all to launch other kernels. */
#include "abi/warpcc_calls.h"
#include "runtime/api/copy.h"
#include "runtime/api/kernel.h"
#include "runtime/engine/runner.h"

#include <driver_functions.h>
#include <string.h>

#define TRANSFER_BLOCK_BYTES (64 * KIB)

/* Errors */

int *__warpcc_last_error(uint32_t rank)
{
    Runner *runner = this_runner;
    uint64_t block = block_number(&runner->block);
    if (!runner->errors.in_use || runner->errors.block != block) {
        memset(runner->errors.of_thread, 0, block_threads(&runner->block) * sizeof(int));
        runner->errors.in_use = true;
        runner->errors.block = block;
    }
    return &runner->errors.of_thread[rank];
}

const char *__warpcc_error_name(int error) { return cudaGetErrorName(error); }

const char *__warpcc_error_text(int error) { return cudaGetErrorString(error); }

/* Questions */

static const Device *own_device(void) { return this_runner->task->device; }

static int own_ordinal(void) { return this_runner->task->work.launch.device; }

int __warpcc_RuntimeGetVersion(int *version) { return cudaRuntimeGetVersion(version); }

int __warpcc_GetDeviceCount(int *count) { return cudaGetDeviceCount(count); }

int __warpcc_GetDevice(int *device) { return api_answer(device, own_ordinal()); }

int __warpcc_DeviceGetAttribute(int *value, int attribute, int device)
{
    return cudaDeviceGetAttribute(value, attribute, device);
}

int __warpcc_DeviceGetLimit(size_t *value, int limit)
{
    REQUIRE_VALID(value && (unsigned)limit < DEVICE_LIMIT_COUNT);
    *value = own_device()->limits[limit];
    return cudaSuccess;
}

int __warpcc_DeviceGetCacheConfig(int *config) { return api_answer(config, own_device()->cache_config); }

static cudaError_t find(Symbol *symbol, const WarpccKernel *kernel)
{
    runner_probe_stack();
    *symbol = registry_describe(kernel);
    const Symbol *from_host = symbol->kernel ? NULL : registry_find(kernel);
    if (from_host)
        *symbol = *from_host;
    return symbol->kernel ? cudaSuccess : cudaErrorInvalidDeviceFunction;
}

int __warpcc_FuncGetAttributes(void *attributes, const WarpccKernel *kernel)
{
    Symbol symbol;
    REQUIRE_VALID(attributes);
    CHECK(find(&symbol, kernel));
    *(struct cudaFuncAttributes *)attributes = kernel_attributes(&symbol);
    return cudaSuccess;
}

int __warpcc_OccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const WarpccKernel *kernel, int threads,
                                                       size_t shared_bytes)
{
    Symbol symbol;
    REQUIRE_VALID(threads > 0);
    CHECK(find(&symbol, kernel));
    return api_answer(blocks, kernel_occupancy(&symbol, threads, shared_bytes));
}

/* Streams. One needs no record: its handle is a number that chooses a lane. */

enum { FIRST_STREAM = 16 };

static uintptr_t fresh_stream(void)
{
    static _Atomic uint32_t count;
    return FIRST_STREAM + count++ % INT32_MAX;
}

static uint32_t lane_of(cudaStream_t stream)
{
    if (stream == cudaStreamTailLaunch)
        return TAIL_LANE;
    uint64_t number = (uintptr_t)stream;
    if (stream == cudaStreamFireAndForget)
        number = fresh_stream();
    else if (number < FIRST_STREAM) /* each block has a default stream of its own */
        number = block_number(&this_runner->block);
    return (uint32_t)(number % least(settings()->cores + 1, MAX_LANES));
}

static cudaError_t submit(cudaStream_t stream, const Work *work, Point *point)
{
    runner_probe_stack();
    Task *task = this_runner->task;
    /* A GPU counts every pending launch. Counting only ancestors still ends a recursion that runs away. */
    REQUIRE(task->queue->nesting < task->device->limits[cudaLimitDevRuntimePendingLaunchCount],
            cudaErrorLaunchPendingCountExceeded);
    *point = scheduler_submit_child(task, lane_of(stream), work);
    return point->queue ? cudaSuccess : cudaErrorMemoryAllocation;
}

int __warpcc_StreamCreateWithFlags(void **stream, unsigned flags)
{
    REQUIRE_VALID(stream && flags <= cudaStreamNonBlocking);
    *stream = (void *)fresh_stream(); // NOLINT(performance-no-int-to-ptr)
    return cudaSuccess;
}

int __warpcc_StreamDestroy(void *stream)
{
    return (uintptr_t)stream >= FIRST_STREAM ? cudaSuccess : cudaErrorInvalidValue;
}

int __warpcc_await_children(void)
{
    runner_probe_stack();
    scheduler_await_children(this_runner->task);
    return own_device()->failure;
}

/* Events. One is a mark that no task refers to, so it can be freed at any time. */

static bool takes_events(cudaStream_t stream)
{
    return stream != cudaStreamTailLaunch && stream != cudaStreamFireAndForget;
}

int __warpcc_EventCreateWithFlags(void **event, unsigned flags)
{
    REQUIRE_VALID(event && flags & cudaEventDisableTiming);
    runner_probe_stack();
    return (*event = calloc(1, sizeof(Mark))) ? cudaSuccess : cudaErrorMemoryAllocation;
}

int __warpcc_EventDestroy(void *event)
{
    REQUIRE_VALID(event);
    runner_probe_stack();
    free(event);
    return cudaSuccess;
}

int __warpcc_EventRecordWithFlags(void *event, void *stream, unsigned flags)
{
    REQUIRE_VALID(event && !flags && takes_events(stream));
    return submit(stream, &(Work){WORK_NOTHING}, &((Mark *)event)->point);
}

int __warpcc_StreamWaitEvent(void *stream, void *event, unsigned flags)
{
    REQUIRE_VALID(event && !flags && takes_events(stream));
    Mark mark = *(const Mark *)event; /* a bad handle must not fault while the scheduler is locked */
    return submit(stream, &(Work){WORK_WAIT, .mark = &mark}, &(Point){0});
}

/* Launches. A buffer's size is kept before it. */

void *__warpcc_parameter_buffer(size_t size)
{
    if (size > DEVICE_MAX_PARAM_BYTES)
        return NULL;
    runner_probe_stack();
    char *start =
        aligned_alloc(WARPCC_PARAMS_ALIGNMENT, WARPCC_PARAMS_ALIGNMENT + round_up(size, WARPCC_PARAMS_ALIGNMENT));
    if (!start)
        return NULL;
    memcpy(start, &size, sizeof size);
    return start + WARPCC_PARAMS_ALIGNMENT;
}

static cudaError_t launch(const LaunchRequest *request, const void *parameters, size_t size, cudaStream_t stream)
{
    Symbol symbol;
    Work work;
    CHECK(find(&symbol, request->kernel));
    REQUIRE(!kernel_check_shape(&work, &symbol, request), cudaErrorInvalidConfiguration);
    work.launch.device = own_ordinal();
    work.payload = parameters;
    REQUIRE_VALID(work.payload_bytes <= size);
    return submit(stream, &work, &(Point){0});
}

int __warpcc_launch_child(const WarpccKernel *kernel, void *parameters, const WarpccDim *grid, const WarpccDim *block,
                          uint32_t shared_bytes, void *stream)
{
    char *start = parameters ? (char *)parameters - WARPCC_PARAMS_ALIGNMENT : NULL;
    size_t size = 0;
    if (start)
        memcpy(&size, start, sizeof size);
    LaunchRequest request = {kernel, {grid->x, grid->y, grid->z}, {block->x, block->y, block->z}, shared_bytes};
    cudaError_t error = launch(&request, parameters, size, stream);
    free(start);
    return error;
}

/* Copies and fills. Their addresses cannot all be checked, so they run as a kernel, whose faults are caught. */

static void transfer_block(WarpccThread *thread)
{
    const Transfer *transfer = thread->block->params;
    size_t first = thread->block->index.x * TRANSFER_BLOCK_BYTES;
    transfer_run(transfer, first, least(first + TRANSFER_BLOCK_BYTES, transfer_bytes(transfer)));
}

static cudaError_t submit_transfer(const Work *checked, cudaStream_t stream)
{
    static const WarpccKernel kernel = {.source_name = "copy or fill", .run_thread = transfer_block};
    if (checked->kind == WORK_NOTHING)
        return cudaSuccess;
    uint32_t blocks = (uint32_t)((transfer_bytes(&checked->transfer) - 1) / TRANSFER_BLOCK_BYTES + 1);
    Work work = {WORK_LAUNCH, .launch = {&kernel, {blocks, 1, 1}, {1, 1, 1}}, .payload = &checked->transfer,
                 .payload_bytes = sizeof(Transfer)};
    return submit(stream, &work, &(Point){0});
}

int __warpcc_Memcpy3DAsync(const void *copy, void *stream)
{
    runner_probe_stack();
    CheckedTransfer checked;
    CHECK(copy_check(&checked, copy));
    return submit_transfer(&checked.work, stream);
}

int __warpcc_Memcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                           int kind, void *stream)
{
    Copy copy = copy_rows(to, to_pitch, from, from_pitch, width, height, kind);
    return __warpcc_Memcpy3DAsync(&copy, stream);
}

int __warpcc_fill(const WarpccPitched *to, int value, const WarpccExtent *extent, void *stream)
{
    runner_probe_stack();
    CheckedTransfer checked;
    CHECK(copy_check_fill(&checked, make_cudaPitchedPtr(to->start, to->pitch, to->width, to->height),
                          (uint8_t)value * 0x01010101U, make_cudaExtent(extent->width, extent->height, extent->depth)));
    return submit_transfer(&checked.work, stream);
}
