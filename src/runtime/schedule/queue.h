/* queue.h: the order of tasks, within a stream and between streams. Only the first task of a queue ever runs.
 * The scheduler's lock guards everything here. */
#ifndef WARPCC_RUNTIME_QUEUE_H
#define WARPCC_RUNTIME_QUEUE_H

#include "runtime/schedule/task.h"

/* A queue is never freed, as points refer to it. */
struct Queue {
    Device *device;
    /* A blocking queue and its device's legacy queue wait for what was submitted to the other before. */
    Queue *legacy; /* itself for that one; NULL if it does not block */
    int priority;  /* lower goes first */

    Task *first, *last;
    uint32_t depth;
    Queue *next_busy;
    Share *shares;
};

/* What a thread waits for: the tasks up to `serial` of one queue, else of one device, else all. */
typedef struct {
    const Queue *queue;
    const Device *device;
    uint64_t serial;
} Goal;

/* Returns the new task's serial number, or 0 when out of memory. */
uint64_t queue_push(Queue *queue, const Work *work);
/* Removes a task that has run, and starts those that waited for it. */
void queue_retire(Task *task);
uint64_t queue_last_serial(void);
bool queue_reached(const Goal *goal);
/* The most urgent task on offer. With a `goal`, only one that a thread waiting for that can safely do itself. */
Task *queue_best_offer(const Goal *goal);

#endif
