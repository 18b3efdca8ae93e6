/* task.h: one submission of work, and how each kind of work is done. */
#ifndef WARPCC_RUNTIME_TASK_H
#define WARPCC_RUNTIME_TASK_H

#include "runtime/engine/known_arrays.h"
#include "runtime/schedule/claims.h"
#include "runtime/schedule/work.h"
#include "runtime/state/device.h"

typedef enum {
    TASK_QUEUED,
    TASK_OFFERED, /* started, and could use another thread */
    TASK_CLAIMED, /* the threads that it has will finish it */
    TASK_ENDED,   /* has run, and waits for what it launched */
} TaskState;

typedef struct Task {
    Work work;
    uint64_t serial;
    /* Orders what kernels print: the serial number of the host's task that led to this one, and when this one last went
     * on. */
    uint64_t root_serial;
    _Atomic uint64_t turn;
    Queue *queue;
    Device *device;
    Point awaited;
    struct Task *next;

    TaskState state;
    uint32_t runners;
    uint64_t vacancies; /* how many more threads could each find a unit */
    Claims claims;

    /* For launches */
    const WarpccVariant *variant; /* NULL for the thread engine */
    uint32_t rival_count;         /* the variants from that one on that may run its blocks */
    _Atomic uint32_t failed_asserts;
    uint32_t grid_word;
    struct Family *family; /* NULL until it launches something */
    bool children_may_start;
    _Atomic uint64_t patience;          /* nanoseconds that a block may wait before it makes room for another */
    _Atomic uint32_t busy_blocks_ended; /* those that made room although they were at work */

    struct Operation *operation; /* the checker's; NULL while it is off */

    /* Holds the payload, and outlives the submission so that the next one need not allocate. */
    void *buffer;
    size_t buffer_bytes;

    KnownArrays known_arrays; /* of a launch; last, as few use it */
} Task;

/* Returns false when out of memory. */
bool task_fill(Task *task, const Work *work);
/* Called when the task's turn has come. Does it on the spot if that is quicker than offering it, and then returns true.
 */
bool task_start(Task *task);
/* Does units of the task. Returns whether none is left to claim. */
bool task_run(Task *task);
void task_finish(Task *task);

#endif
