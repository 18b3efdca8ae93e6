#include "runtime/schedule/task.h"

#include "runtime/engine/engine.h"
#include "runtime/os/os.h"
#include "runtime/schedule/scheduler.h"

#include <stdlib.h>
#include <string.h>

#define TRANSFER_UNIT_BYTES (64 * KIB)
#define INSTANT_TRANSFER_BYTES (4 * KIB)

bool task_fill(Task *task, const Work *work)
{
    if (work->payload_bytes > task->buffer_bytes) {
        size_t size = round_up(work->payload_bytes, WARPCC_PARAMS_ALIGNMENT);
        void *buffer = aligned_alloc(WARPCC_PARAMS_ALIGNMENT, size);
        if (!buffer)
            return false;
        free(task->buffer);
        task->buffer = buffer;
        task->buffer_bytes = size;
    }
    task->work = *work;
    task->work.payload = task->buffer;
    if (work->payload_bytes) {
        memcpy(task->buffer, work->payload, work->payload_bytes);
        if (work->kind == WORK_TRANSFER)
            task->work.transfer.from.start = task->buffer;
    }
    task->awaited = work->kind == WORK_WAIT ? work->mark->point : (Point){0};
    if (work->kind == WORK_MARK)
        work->mark->point = (Point){task->queue, task->serial};
    task->state = TASK_QUEUED;
    task->children_may_start = false;
    atomic_store_explicit(&task->failed_asserts, 0, memory_order_relaxed);
    return true;
}

static bool deal(Task *task, uint64_t units, ClaimPolicy policy)
{
    claims_deal(&task->claims, units, policy);
    task->vacancies = units;
    return false;
}

static bool start_transfer(Task *task)
{
    size_t size = transfer_bytes(&task->work.transfer);
    if (size > INSTANT_TRANSFER_BYTES)
        return deal(task, (size - 1) / TRANSFER_UNIT_BYTES + 1, CLAIM_RUNS);
    transfer_run(&task->work.transfer, 0, size);
    return true;
}

static bool start_launch(Task *task)
{
    const Launch *launch = &task->work.launch;
    ClaimPolicy policy = engine_plan(task);
    bool is_serial = launch->kernel->flags & WARPCC_KERNEL_USES_HOST && policy != CLAIM_IN_ORDER;
    deal(task, (uint64_t)launch->grid.x * launch->grid.y * launch->grid.z, is_serial ? CLAIM_IN_ORDER : policy);
    if (is_serial)
        task->vacancies = 1;
    return false;
}

bool task_start(Task *task)
{
    const Work *work = &task->work;
    bool failed = task->device->failure;
    switch (work->kind) {
    case WORK_LAUNCH: return failed || start_launch(task);
    case WORK_TRANSFER: return failed || start_transfer(task);
    case WORK_CALL: return (failed && work->call.function) || deal(task, 1, CLAIM_SINGLY);
    case WORK_MARK:
        if (work->mark->point.serial == task->serial)
            work->mark->nanoseconds = os_nanoseconds();
        return true;
    default: return true;
    }
}

static void run_transfer(const Task *task)
{
    size_t size = transfer_bytes(&task->work.transfer);
    for (Claimant run = claims_enter(&task->claims); claims_next(&run);)
        transfer_run(&task->work.transfer, run.first * TRANSFER_UNIT_BYTES,
                     least((run.first + run.count) * TRANSFER_UNIT_BYTES, size));
}

static void run_call(Task *task)
{
    const HostCall *call = &task->work.call;
    scheduler_step_aside(task); /* the function may block */
    engine_flush_output();
    if (call->function)
        call->function(call->data);
    else
        call->callback(call->stream, task->device->failure, call->data);
}

bool task_run(Task *task)
{
    if (task->work.kind == WORK_LAUNCH)
        return engine_run(task);
    if (task->work.kind == WORK_TRANSFER)
        run_transfer(task);
    else
        run_call(task);
    return true;
}

void task_finish(Task *task)
{
    if (task->failed_asserts)
        device_fail(task->device, cudaErrorAssert);
}
