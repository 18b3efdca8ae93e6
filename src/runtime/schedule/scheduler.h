/* scheduler.h: gets tasks done by a pool of workers, and by the host threads that wait for them.
 *
 * About one thread for each core is awake: running a task, or briefly looking for one. A looker leaves a fresh offer
 * alone for a moment, so a small launch is done by the thread that then waits for it and never changes cores.
 * While the system refuses to start workers, host threads that wait or poll do their work. */
#ifndef WARPCC_RUNTIME_SCHEDULER_H
#define WARPCC_RUNTIME_SCHEDULER_H

#include "runtime/schedule/queue.h"

#define SERIAL_NOW UINT64_MAX /* in a goal: all that has been submitted so far */

/* Returns at once, unless the queue is full or `wait` is set. Fails only when out of memory. */
bool scheduler_submit(Queue *queue, const Work *work, bool wait);
/* Around brief work that the caller does itself: see queue_enter. */
bool scheduler_enter(Queue *queue, Task *place);
void scheduler_leave(Task *place);
void scheduler_wait(Goal goal);
bool scheduler_reached(Goal goal);
/* The same for a caller that is likely to ask again and again: while the answer is no, it lets workers run. */
bool scheduler_poll(Goal goal);
/* A copy of a mark that other threads may be submitting. */
Mark scheduler_read_mark(const Mark *mark);
/* For a mark that is used anew, while earlier submissions of it may still be queued. */
void scheduler_clear_mark(Mark *mark);

static inline Goal point_goal(Point point) { return (Goal){.queue = point.queue, .serial = point.serial}; }

static inline bool scheduler_passed(const Mark *mark)
{
    return scheduler_reached(point_goal(scheduler_read_mark(mark).point));
}

/* For the thread that runs `parent`. The first gives a point with no queue when out of memory. */
Point scheduler_submit_child(Task *parent, uint32_t lane, const Work *work);
void scheduler_await_children(Task *parent);

/* The calling thread runs `task` but may be stuck for long: until it leaves the task, another may have its core. */
void scheduler_step_aside(Task *task);
/* For a thread that spins in a kernel: lets others run. */
void scheduler_yield(void);
bool scheduler_stands_aside(void);
uint32_t scheduler_count_aside(void);

/* For a forked child: forgets the workers and their tasks. */
void scheduler_abandon_all(void);

#endif
