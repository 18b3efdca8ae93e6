/* stream.h: streams as the program sees them. All work reaches the scheduler, or a capture, through here. */
#ifndef WARPCC_RUNTIME_STREAM_H
#define WARPCC_RUNTIME_STREAM_H

#include "runtime/api/api.h"
#include "runtime/api/capture.h"
#include "runtime/api/handle.h"

typedef struct CUstream_st {
    Handle handle;
    Queue queue;
    void *context; /* the driver API's, as in DeviceChoice */
    unsigned flags;
    unsigned long long id;
    struct cudaAccessPolicyWindow access_window;
    enum cudaSynchronizationPolicy sync_policy;
    CapturePoint captured;
} Stream;

static inline bool stream_is_legacy(const Stream *stream) { return stream->queue.legacy == &stream->queue; }

/* A default stream is in the calling thread's context. */
static inline void *stream_context(const Stream *stream)
{
    return stream->handle.owner ? stream->context : device_choice.context;
}

/* While this is set, the null stream means the calling thread's own. */
extern _Thread_local bool stream_default_is_per_thread;

/* Replaces one of the special handles by the stream that it means. Fails with a sticky error too. */
cudaError_t stream_resolve(cudaStream_t *stream);
/* These take resolved streams. */
cudaError_t stream_submit(Stream *stream, const Work *work);
/* Also waits for the work, unless the stream is capturing. */
cudaError_t stream_complete(Stream *stream, const Work *work);

void stream_destroy_all(const Device *device);

#endif
