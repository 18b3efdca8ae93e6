#include "runtime/schedule/queue.h"

#include <stdlib.h>

static struct {
    _Alignas(CPU_SHARING_BYTES) Queue *busy; /* those that hold tasks */
    Task *spare_tasks;
    uint64_t last_serial;
} queues;

static bool has_passed(const Queue *queue, uint64_t serial)
{
    return !queue || !queue->first || queue->first->serial > serial;
}

static bool may_start(const Task *task)
{
    const Queue *queue = task->queue;
    if (!has_passed(task->awaited.queue, task->awaited.serial))
        return false;
    if (queue->legacy != queue)
        return has_passed(queue->legacy, task->serial);
    for (const Queue *other = queues.busy; other; other = other->next_busy)
        if (other != queue && other->legacy == queue && !has_passed(other, task->serial))
            return false;
    return true;
}

static void pop(Queue *queue)
{
    Task *task = queue->first;
    queue->first = task->next;
    queue->depth--;
    task->next = queues.spare_tasks;
    queues.spare_tasks = task;
}

/* Returns whether any task ended. */
static bool advance(Queue *queue)
{
    bool moved = false;
    while (queue->first && queue->first->state == TASK_QUEUED && may_start(queue->first)) {
        if (task_start(queue->first)) {
            pop(queue);
            moved = true;
        } else {
            queue->first->state = TASK_OFFERED;
        }
    }
    return moved;
}

uint64_t queue_push(Queue *queue, const Work *work)
{
    if (!queue->shares)
        queue->shares = aligned_alloc(_Alignof(Share), settings()->cores * sizeof(Share));
    if (!queues.spare_tasks)
        queues.spare_tasks = calloc(1, sizeof(Task));
    Task *task = queues.spare_tasks;
    if (!task || !queue->shares)
        return 0;
    task->queue = queue;
    task->device = queue->device;
    task->claims.shares = queue->shares;
    task->serial = ++queues.last_serial;
    if (!task_fill(task, work))
        return 0;
    queues.spare_tasks = task->next;
    task->next = NULL;

    queue->depth++;
    if (queue->first) {
        queue->last = queue->last->next = task;
    } else {
        queue->first = queue->last = task;
        if (!advance(queue)) {
            queue->next_busy = queues.busy;
            queues.busy = queue;
        }
    }
    return queues.last_serial;
}

void queue_retire(Task *task)
{
    task_finish(task);
    pop(task->queue);
    for (bool moved = true; moved;) {
        moved = false;
        for (Queue **link = &queues.busy; *link;) {
            Queue *queue = *link;
            moved |= advance(queue);
            if (queue->first)
                link = &queue->next_busy;
            else
                *link = queue->next_busy;
        }
    }
}

uint64_t queue_last_serial(void) { return queues.last_serial; }

static bool is_awaited(const Goal *goal, const Queue *queue)
{
    if (has_passed(queue, goal->serial))
        return false;
    if (goal->queue)
        return queue == goal->queue || queue->legacy == goal->queue;
    return !goal->device || queue->device == goal->device;
}

bool queue_reached(const Goal *goal)
{
    for (const Queue *queue = queues.busy; queue; queue = queue->next_busy)
        if (is_awaited(goal, queue))
            return false;
    return true;
}

static bool goes_before(const Task *a, const Task *b)
{
    return a->queue->priority != b->queue->priority ? a->queue->priority < b->queue->priority : a->serial < b->serial;
}

Task *queue_best_offer(const Goal *goal)
{
    Task *best = NULL;
    for (const Queue *queue = queues.busy; queue; queue = queue->next_busy) {
        Task *task = queue->first;
        /* Any other task might wait for what this thread does next, and a host function might want its locks. */
        bool allowed = !goal || (is_awaited(goal, queue) && task->work.kind != WORK_CALL);
        if (task->state == TASK_OFFERED && allowed && (!best || goes_before(task, best)))
            best = task;
    }
    return best;
}
