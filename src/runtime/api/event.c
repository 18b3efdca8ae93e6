#include "runtime/api/event.h"

static bool is_idle(const Handle *handle) { return scheduler_passed(&((const Event *)handle)->mark); }

static HandleKind events = {sizeof(Event), is_idle};

cudaError_t event_check(const Event *event)
{
    CHECK(api_obstacle());
    REQUIRE(handle_is(&events, event), cudaErrorInvalidResourceHandle);
    return cudaSuccess;
}

void event_destroy_all(const Device *device) { handle_destroy_owned(&events, device); }

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags)
{
    CHECK(api_obstacle());
    REQUIRE_VALID(event && !(flags & ~(cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess)));
    REQUIRE_VALID(!(flags & cudaEventInterprocess) || flags & cudaEventDisableTiming);
    REQUIRE(*event = handle_create(&events, device_current()), cudaErrorMemoryAllocation);
    (*event)->context = device_choice.context;
    (*event)->flags = flags;
    (*event)->was_captured = false;
    scheduler_clear_mark(&(*event)->mark);
    capture_leave(&(*event)->captured);
    return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event) { return cudaEventCreateWithFlags(event, cudaEventDefault); }

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    CHECK(event_check(event));
    capture_leave(&event->captured);
    handle_destroy(&events, &event->handle);
    return cudaSuccess;
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags)
{
    CHECK(event_check(event));
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(flags <= cudaEventRecordExternal);
    REQUIRE(!flags || stream->captured.capture, cudaErrorIllegalState);
    REQUIRE(event->handle.owner == stream->queue.device && event->context == stream_context(stream),
            cudaErrorInvalidResourceHandle);
    capture_leave(&event->captured);
    if (stream->captured.capture && flags != cudaEventRecordExternal) {
        event->was_captured = true;
        event->stale_serial = scheduler_read_mark(&event->mark).point.serial;
        return capture_record(stream, &event->captured);
    }
    return stream_submit(stream, &(Work){WORK_MARK, .mark = &event->mark});
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    return cudaEventRecordWithFlags(event, stream, cudaEventRecordDefault);
}

static bool is_stale(const Event *event)
{
    return event->was_captured && scheduler_read_mark(&event->mark).point.serial == event->stale_serial;
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags)
{
    CHECK(event_check(event));
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(flags <= cudaEventWaitExternal);
    REQUIRE(!flags || stream->captured.capture, cudaErrorIllegalState);
    if (event->captured.capture)
        return capture_join(stream, &event->captured);
    if (flags != cudaEventWaitExternal && is_stale(event))
        return capture_spoil(&stream->captured, cudaErrorInvalidValue);
    if (stream->captured.capture && flags != cudaEventWaitExternal) {
        bool recorded = scheduler_read_mark(&event->mark).point.queue;
        return recorded ? capture_spoil(&stream->captured, cudaErrorStreamCaptureIsolation) : cudaSuccess;
    }
    return stream_submit(stream, &(Work){WORK_WAIT, .mark = &event->mark});
}

static cudaError_t find_goal(const Event *event, Goal *goal)
{
    CHECK(event_check(event));
    if (event->captured.capture)
        CHECK(capture_spoil(&event->captured, cudaErrorCapturedEvent));
    REQUIRE_VALID(!is_stale(event));
    *goal = point_goal(scheduler_read_mark(&event->mark).point);
    return cudaSuccess;
}

static Device *device_of(const Event *event) { return device_at(event->handle.owner->ordinal); }

cudaError_t cudaEventQuery(cudaEvent_t event)
{
    Goal goal;
    CHECK(find_goal(event, &goal));
    CHECK(capture_forbid_unsafe_call());
    return scheduler_poll(goal) ? api_settle(device_of(event)) : cudaErrorNotReady;
}

cudaError_t cudaEventSynchronize(cudaEvent_t event)
{
    Goal goal;
    CHECK(find_goal(event, &goal));
    CHECK(capture_forbid_unsafe_call());
    scheduler_wait(goal);
    return api_settle(device_of(event));
}

cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end)
{
    Goal started, ended;
    REQUIRE_VALID(milliseconds);
    CHECK(find_goal(start, &started));
    CHECK(find_goal(end, &ended));
    REQUIRE(started.queue && ended.queue && !((start->flags | end->flags) & cudaEventDisableTiming),
            cudaErrorInvalidResourceHandle);
    if (!scheduler_poll(started) || !scheduler_poll(ended))
        return cudaErrorNotReady;
    uint64_t elapsed = scheduler_read_mark(&end->mark).nanoseconds - scheduler_read_mark(&start->mark).nanoseconds;
    *milliseconds = (float)((double)(int64_t)elapsed / MILLISECONDS);
    return cudaSuccess;
}
