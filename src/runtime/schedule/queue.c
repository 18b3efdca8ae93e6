#include "runtime/schedule/queue.h"

#include "runtime/check/check.h"

#include <stdlib.h>

static struct {
    _Alignas(CPU_SHARING_BYTES) Queue *busy; /* those that hold tasks */
    Task *spare_tasks;
    Family *spare_families;
    uint64_t last_serial, last_turn;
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

/* Puts the tail behind its parent, under the parent's serial number: whatever waits for the one waits for the other. */
static void splice_tail(Task *parent, Queue *tail)
{
    Queue *queue = parent->queue;
    if (!tail->first)
        return;
    for (Task *task = tail->first; task; task = task->next) {
        task->queue = queue;
        task->serial = parent->serial;
        task->claims.shares = queue->shares;
    }
    tail->last->next = parent->next;
    parent->next = tail->first;
    if (queue->last == parent)
        queue->last = tail->last;
    queue->depth += tail->depth;
    tail->first = NULL;
    tail->depth = 0;
}

/* Returns false while some of the family's lanes are still at work. */
static bool part_from_family(Task *task)
{
    Family *family = task->family;
    if (!family)
        return true;
    for (uint32_t lane = 0; lane < MAX_LANES; lane++)
        if (family->lanes[lane].is_listed)
            return false;
    splice_tail(task, &family->lanes[TAIL_LANE]);
    family->next_spare = queues.spare_families;
    queues.spare_families = family;
    task->family = NULL;
    return true;
}

void queue_take_turn(Task *task) { atomic_store_explicit(&task->turn, ++queues.last_turn, memory_order_relaxed); }

/* Moves the first task of a queue on, if it can be. Returns whether it is done with. */
static bool progress(Task *task)
{
    if (task->state == TASK_ENDED)
        return part_from_family(task);
    if (task->state != TASK_QUEUED || !may_start(task))
        return false;
    queue_take_turn(task);
    IF_CHECKING(check_started(task));
    if (task_start(task)) {
        IF_CHECKING(check_finished(task));
        return true;
    }
    task->state = TASK_OFFERED;
    return false;
}

/* Returns whether any task ended. */
static bool advance(Queue *queue)
{
    bool moved = false;
    for (; queue->first && progress(queue->first); moved = true)
        pop(queue);
    return moved;
}

static Task *append(Queue *queue, const Work *work)
{
    if (!queue->shares)
        queue->shares = aligned_alloc(_Alignof(Share), settings()->cores * sizeof(Share));
    if (!queues.spare_tasks)
        queues.spare_tasks = calloc(1, sizeof(Task));
    Task *task = queues.spare_tasks;
    if (!task || !queue->shares)
        return NULL;
    task->queue = queue;
    task->device = queue->device;
    task->claims.shares = queue->shares;
    task->root_serial = task->serial = ++queues.last_serial;
    if (!task_fill(task, work))
        return NULL;
    queues.spare_tasks = task->next;
    task->next = NULL;

    queue->depth++;
    *(queue->first ? &queue->last->next : &queue->first) = task;
    return queue->last = task;
}

static void list_as_busy(Queue *queue)
{
    queue->is_listed = true;
    queue->next_busy = queues.busy;
    queues.busy = queue;
}

/* For a queue that has just been given a task. */
static void start_if_idle(Queue *queue)
{
    if (!queue->is_listed && !advance(queue))
        list_as_busy(queue);
}

uint64_t queue_push(Queue *queue, const Work *work)
{
    if (!append(queue, work))
        return 0;
    IF_CHECKING(check_submitted(queue->last, NULL));
    start_if_idle(queue);
    return queues.last_serial;
}

Point queue_push_child(Task *parent, uint32_t lane, const Work *work)
{
    if (!parent->family) {
        parent->family = queues.spare_families ? queues.spare_families : calloc(1, sizeof(Family));
        if (!parent->family)
            return (Point){0};
        queues.spare_families = parent->family->next_spare;
    }
    const Queue *above = parent->queue;
    Queue *queue = &parent->family->lanes[lane];
    queue->device = above->device;
    queue->priority = above->priority;
    queue->root = above->root ? above->root : above;
    queue->nesting = above->nesting + 1;
    Task *child = append(queue, work);
    if (!child)
        return (Point){0};
    child->root_serial = parent->root_serial;
    IF_CHECKING(check_submitted(child, parent));
    if (lane != TAIL_LANE && parent->children_may_start)
        start_if_idle(queue);
    return (Point){queue, queues.last_serial};
}

static void advance_all(void)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (Queue **link = &queues.busy; *link;) {
            Queue *queue = *link;
            moved |= advance(queue);
            queue->is_listed = queue->first;
            if (queue->first)
                link = &queue->next_busy;
            else
                *link = queue->next_busy;
        }
    }
}

bool queue_enter(Queue *queue, Task *place)
{
    place->queue = queue;
    place->serial = ++queues.last_serial;
    place->awaited = (Point){0};
    if (queue->is_listed || !may_start(place))
        return false;
    place->work.kind = WORK_NOTHING;
    place->state = TASK_CLAIMED;
    place->next = NULL;
    queue->first = queue->last = place;
    queue->depth = 1;
    list_as_busy(queue);
    return true;
}

void queue_leave(Task *place)
{
    place->queue->first = place->next;
    place->queue->depth--;
    advance_all();
}

void queue_start_children(Task *parent)
{
    bool were_held = parent->family && !parent->children_may_start;
    parent->children_may_start = true;
    if (!were_held)
        return;
    for (Queue *lane = parent->family->lanes; lane < parent->family->lanes + MAX_LANES; lane++)
        if (lane->first)
            list_as_busy(lane);
    advance_all();
}

void queue_retire(Task *task)
{
    task_finish(task);
    IF_CHECKING(check_finished(task));
    queue_start_children(task);
    task->state = TASK_ENDED;
    advance_all();
}

void queue_abandon_all(void) { queues.busy = NULL; }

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

/* Children go before their parents, so that few launches are pending at a time. */
static bool goes_before(const Task *a, const Task *b)
{
    if (a->queue->priority != b->queue->priority)
        return a->queue->priority < b->queue->priority;
    return a->queue->nesting != b->queue->nesting ? a->queue->nesting > b->queue->nesting : a->serial < b->serial;
}

Task *queue_best_offer(const Goal *goal)
{
    Task *best = NULL;
    for (const Queue *queue = queues.busy; queue; queue = queue->next_busy) {
        Task *task = queue->first;
        /* Any other task might wait for what this thread does next, and a host function might want its locks. */
        bool allowed = !goal || (is_awaited(goal, queue->root ? queue->root : queue) && task->work.kind != WORK_CALL);
        if (task->state == TASK_OFFERED && allowed && (!best || goes_before(task, best)))
            best = task;
    }
    return best;
}
