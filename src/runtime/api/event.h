/* event.h: an event is a mark in a stream or, during capture, a point in a graph. */
#ifndef WARPCC_RUNTIME_EVENT_H
#define WARPCC_RUNTIME_EVENT_H

#include "runtime/api/stream.h"

typedef struct CUevent_st {
    Handle handle;
    unsigned flags;
    Mark mark;
    CapturePoint captured;
} Event;

cudaError_t event_check(const Event *event);
void event_destroy_all(const Device *device);

#endif
