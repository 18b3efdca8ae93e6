/* order.h: the order between operations that streams, events and the host's waits promise, whatever order they happen
 * to run in. Each operation has a vector clock: for each stream's track, the serial number of the last work that is
 * known to be done. The host's threads count as one. */
#ifndef WARPCC_RUNTIME_ORDER_H
#define WARPCC_RUNTIME_ORDER_H

#include "runtime/check/releases.h"
#include "runtime/check/sites.h"
#include "runtime/schedule/work.h"

/* Beyond so many, streams share tracks, and so count as ordered with each other. */
enum { TRACK_COUNT = 64, HOST_TRACK = 0 };

typedef struct {
    Record first, end;
} RecordRange;

/* A place in one launch of a graph, whose nodes go through a single stream. */
typedef struct {
    uint64_t launch; /* 0 outside a graph */
    size_t position;
    uint64_t strangers; /* as in a Node */
} GraphPlace;

/* A task, or a stretch of one host thread's run between two calls that submit or wait. */
typedef struct Operation {
    Work work; /* WORK_NOTHING for the host */
    const Site *call;
    uint32_t track;
    uint64_t serial;
    GraphPlace node;

    /* Once it has started: its records lie from `first` up to `end`, and all below `settled` come before it. */
    Record first, end, settled;
    uint64_t started_at;
    _Atomic uint64_t released_at; /* when a flag could first tell that it was over; 0 until then */
    _Atomic(const Site *) sites;  /* of a checked kernel */
    _Atomic(_Atomic(Releases *) *) releases;
    _Atomic uint64_t grid_arrivals, grid_horizon; /* as of the last opening of the grid's barrier */
    bool is_recorded;                             /* of a transfer: its accesses are in shadow memory */
    _Atomic uint32_t holders;

    /* Its clock, for the tracks that were in use when it was submitted. */
    uint32_t track_count;
    uint64_t clock[];
} Operation;

/* Rises whenever the host's present operation ends. */
extern _Atomic uint64_t order_host_version;
/* Whether the host has waited for all the kernels and transfers that were submitted. */
extern _Atomic bool order_host_is_alone;

uint64_t order_last_serial(void);
/* Whether all work so far has gone to one legacy stream, and none other is in sight. */
bool order_is_one_stream(void);
/* Starts an operation for the calling host thread. */
Operation *order_start_host(void);
/* The host has written a flag. */
void order_release_host(void);

/* The operation that made a record, or NULL if it is too old to be remembered. The caller releases it. */
Operation *order_find(Record record);
void operation_release(Operation *operation);

/* Whether all work that has started is ordered before it. */
bool operation_is_alone(const Operation *operation);

static inline bool operation_made(const Operation *operation, Record record)
{
    return record - operation->first < operation->end - operation->first;
}

static inline bool operations_share_graph(const Operation *a, const Operation *b)
{
    return a->node.launch && a->node.launch == b->node.launch;
}

/* Whether all of `earlier` comes before all of `later`. A kernel and those that it launches count as in order. */
static inline bool operation_precedes(const Operation *earlier, const Operation *later)
{
    size_t between = later->node.position - earlier->node.position - 1;
    if (operations_share_graph(earlier, later) && between < 64 && later->node.strangers >> between & 1)
        return false;
    return earlier->track < later->track_count && earlier->serial <= later->clock[earlier->track];
}

/* Where the releases of the block that made `record` are kept. */
_Atomic(Releases *) *operation_releases(Operation *operation, Record record);
bool operation_has_released(const Operation *operation, Record record, uint64_t horizon);

#endif
