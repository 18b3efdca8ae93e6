/* work.h: what a stream can be asked to do. Work is a plain value, so a graph can keep it and submit it again. */
#ifndef WARPCC_RUNTIME_WORK_H
#define WARPCC_RUNTIME_WORK_H

#include "abi/warpcc_abi.h"
#include "runtime/memory/transfer.h"

#include <stdbool.h>

typedef struct Queue Queue;

/* A place in a queue. Serial numbers rise across all queues, so one that has been passed stays passed. */
typedef struct {
    Queue *queue; /* NULL for a point that is always passed */
    uint64_t serial;
} Point;

/* Where it was last submitted, and when that point was passed. */
typedef struct {
    Point point;
    uint64_t nanoseconds;
} Mark;

typedef struct {
    const WarpccKernel *kernel;
    WarpccDim grid, size;
    uint32_t dynamic_shared_bytes;
    bool cooperative;
    const void *host_function; /* by which the program knows the kernel */
    int device;                /* whose variables it uses, even in a graph that another device launches */
    bool has_long_blocks;      /* each is known to be worth a core */
} Launch;

typedef struct {
    cudaHostFn_t function; /* one of these two */
    cudaStreamCallback_t callback;
    cudaStream_t stream;
    void *data;
} HostCall;

typedef enum { WORK_NOTHING, WORK_LAUNCH, WORK_TRANSFER, WORK_CALL, WORK_MARK, WORK_WAIT } WorkKind;

typedef struct {
    WorkKind kind;
    union {
        Launch launch;
        Transfer transfer;
        HostCall call;
        Mark *mark; /* to set, or to wait for as it stands at submission */
    };
    /* Copied at submission: a launch's arguments, or all that a transfer reads. */
    const void *payload;
    size_t payload_bytes;
} Work;

#endif
