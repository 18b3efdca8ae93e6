#include "runtime/api/stream.h"

#include "runtime/api/module.h"
#include "runtime/check/check.h"

_Thread_local bool stream_default_is_per_thread;

static Goal all_work_in(const Stream *stream) { return (Goal){.queue = &stream->queue, .serial = SERIAL_NOW}; }

static bool is_idle(const Handle *handle) { return scheduler_reached(all_work_in((const Stream *)handle)); }

static HandleKind streams = {sizeof(Stream), is_idle};
static Stream legacy_streams[MAX_DEVICES];
static _Atomic unsigned long long last_id;

static void create_legacy_streams(void)
{
    for (int i = 0; device_at(i); i++)
        legacy_streams[i] = (Stream){.queue = {.device = device_at(i), .legacy = &legacy_streams[i].queue},
                                     .id = ++last_id,
                                     .sync_policy = cudaSyncPolicyAuto};
}

static Stream *legacy_stream(void)
{
    static _Atomic uint32_t once;
    os_once(&once, create_legacy_streams);
    return &legacy_streams[device_current()->ordinal];
}

static void set_priority(Stream *stream, int wanted)
{
    stream->queue.priority = wanted > 0 ? 0 : wanted < DEVICE_HIGHEST_PRIORITY ? DEVICE_HIGHEST_PRIORITY : wanted;
}

static Stream *create(const Device *owner, unsigned flags, int priority)
{
    Stream *stream = handle_create(&streams, owner);
    if (!stream)
        return NULL;
    stream->queue.device = device_current();
    stream->queue.legacy = flags & cudaStreamNonBlocking ? NULL : &legacy_stream()->queue;
    set_priority(stream, priority);
    stream->context = device_choice.context;
    stream->flags = flags;
    stream->id = ++last_id;
    stream->access_window = (struct cudaAccessPolicyWindow){0};
    stream->sync_policy = cudaSyncPolicyAuto;
    return stream;
}

static _Thread_local struct OwnStreams {
    OsExitHook exit_hook;
    Stream *on_device[MAX_DEVICES];
} *own_streams;

static void destroy_own_streams(void)
{
    for (int i = 0; i < MAX_DEVICES; i++)
        if (own_streams->on_device[i])
            handle_destroy(&streams, &own_streams->on_device[i]->handle);
    free(own_streams);
    own_streams = NULL;
}

static Stream *own_stream(void)
{
    if (!own_streams) {
        if (!(own_streams = calloc(1, sizeof *own_streams)))
            return NULL;
        own_streams->exit_hook.run = destroy_own_streams;
        os_on_thread_exit(&own_streams->exit_hook);
    }
    Stream **stream = &own_streams->on_device[device_current()->ordinal];
    if (!*stream)
        *stream = create(NULL, cudaStreamDefault, 0);
    return *stream;
}

cudaError_t stream_resolve(cudaStream_t *stream)
{
    if (*stream == cudaStreamPerThread || (!*stream && stream_default_is_per_thread))
        REQUIRE(*stream = own_stream(), cudaErrorMemoryAllocation);
    else if (*stream == cudaStreamLegacy || !*stream)
        *stream = legacy_stream();
    else
        REQUIRE(handle_is(&streams, *stream), cudaErrorInvalidResourceHandle);
    return api_result(api_obstacle_on((*stream)->queue.device));
}

static cudaError_t submit(Stream *stream, const Work *work, bool wait)
{
    if (stream->captured.capture)
        return capture_add_work(stream, work);
    CHECK(capture_forbid_implicit_use(stream));
    module_note_work();
    REQUIRE(scheduler_submit(&stream->queue, work, wait), cudaErrorMemoryAllocation);
    return wait ? api_settle(stream->queue.device) : cudaSuccess;
}

cudaError_t stream_submit(Stream *stream, const Work *work) { return submit(stream, work, false); }

cudaError_t stream_complete(Stream *stream, const Work *work) { return submit(stream, work, true); }

void stream_destroy_all(const Device *device) { handle_destroy_owned(&streams, device); }

cudaError_t cudaStreamCreateWithPriority(cudaStream_t *stream, unsigned flags, int priority)
{
    CHECK(api_obstacle());
    REQUIRE_VALID(stream && flags <= cudaStreamNonBlocking);
    REQUIRE(*stream = create(device_current(), flags, priority), cudaErrorMemoryAllocation);
    if (flags == cudaStreamNonBlocking)
        IF_CHECKING(check_expect_overlap());
    return cudaSuccess;
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags)
{
    return cudaStreamCreateWithPriority(stream, flags, 0);
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) { return cudaStreamCreateWithFlags(stream, cudaStreamDefault); }

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    CHECK(stream_resolve(&stream));
    REQUIRE(stream->handle.owner, cudaErrorInvalidResourceHandle);
    capture_forget_stream(stream);
    handle_destroy(&streams, &stream->handle);
    return cudaSuccess;
}

#define STREAM_GETTER(name, Type, value, member)                                                                       \
    cudaError_t name(cudaStream_t stream, Type *value)                                                                 \
    {                                                                                                                  \
        CHECK(stream_resolve(&stream));                                                                                \
        REQUIRE_VALID(value);                                                                                          \
        *value = stream->member;                                                                                       \
        return cudaSuccess;                                                                                            \
    }

STREAM_GETTER(cudaStreamGetFlags, unsigned, flags, flags)
STREAM_GETTER(cudaStreamGetPriority, int, priority, queue.priority)
STREAM_GETTER(cudaStreamGetId, unsigned long long, id, id)
STREAM_GETTER(cudaStreamGetDevice, int, device, queue.device->ordinal)

cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaLaunchAttributeID attribute,
                                   cudaLaunchAttributeValue *value)
{
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(value);
    switch (attribute) {
    case cudaLaunchAttributeAccessPolicyWindow: value->accessPolicyWindow = stream->access_window; return cudaSuccess;
    case cudaLaunchAttributeSynchronizationPolicy: value->syncPolicy = stream->sync_policy; return cudaSuccess;
    case cudaLaunchAttributePriority: value->priority = stream->queue.priority; return cudaSuccess;
    default: return api_result(cudaErrorInvalidValue);
    }
}

/* The first two are hints, which are only kept. */
cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaLaunchAttributeID attribute,
                                   const cudaLaunchAttributeValue *value)
{
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(value);
    switch (attribute) {
    case cudaLaunchAttributeAccessPolicyWindow: stream->access_window = value->accessPolicyWindow; return cudaSuccess;
    case cudaLaunchAttributeSynchronizationPolicy: stream->sync_policy = value->syncPolicy; return cudaSuccess;
    case cudaLaunchAttributePriority: set_priority(stream, value->priority); return cudaSuccess;
    default: return api_result(cudaErrorInvalidValue);
    }
}

cudaError_t cudaStreamCopyAttributes(cudaStream_t to, cudaStream_t from)
{
    CHECK(stream_resolve(&to));
    CHECK(stream_resolve(&from));
    to->access_window = from->access_window;
    to->sync_policy = from->sync_policy;
    return cudaSuccess;
}

static cudaError_t resolve_to_watch(cudaStream_t *stream)
{
    CHECK(stream_resolve(stream));
    CHECK(capture_forbid_uncapturable(*stream));
    return capture_forbid_unsafe_call();
}

cudaError_t cudaStreamQuery(cudaStream_t stream)
{
    CHECK(resolve_to_watch(&stream));
    return scheduler_poll(all_work_in(stream)) ? api_settle(stream->queue.device) : cudaErrorNotReady;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    CHECK(resolve_to_watch(&stream));
    scheduler_wait(all_work_in(stream));
    return api_settle(stream->queue.device);
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void *data, unsigned flags)
{
    Work work = {WORK_CALL, .call = {.callback = callback, .stream = stream, .data = data}};
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(callback && !flags);
    CHECK(capture_forbid_uncapturable(stream));
    return stream_submit(stream, &work);
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *data)
{
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(function);
    return stream_submit(stream, &(Work){WORK_CALL, .call = {.function = function, .data = data}});
}
