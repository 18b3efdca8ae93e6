/* event.h: an event is a mark in a stream or, during capture, a point in a graph. */
#ifndef WARPCC_RUNTIME_EVENT_H
#define WARPCC_RUNTIME_EVENT_H

#include "runtime/api/stream.h"

typedef struct CUevent_st {
    Handle handle;
    void *context; /* the driver API's, as in DeviceChoice */
    unsigned flags;
    Mark mark;
    CapturePoint captured;
    /* Once a capture has taken it, it stands for nothing else until its mark moves on from here. */
    bool was_captured;
    uint64_t stale_serial;
} Event;

cudaError_t event_check(const Event *event);
void event_destroy_all(const Device *device);

#endif
