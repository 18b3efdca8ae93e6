#include "runtime/check/order.h"

#include "runtime/check/check.h"
#include "runtime/check/poison.h"
#include "runtime/check/report.h"
#include "runtime/check/transfers.h"
#include "runtime/os/lock.h"

#include <stdlib.h>

/* Older operations and events count as done. */
enum { REMEMBERED_OPERATIONS = 256, REMEMBERED_MARKS = 1024 };

#define ONE_BLOCK ((Record)1 << BLOCK_SHIFT)

typedef struct {
    uint64_t clock[TRACK_COUNT];
    const Queue *queue;   /* the first to use it */
    uint32_t devices;     /* one bit each */
    bool blocks;          /* with the legacy stream */
    uint64_t last_access; /* the serial number of its last kernel or transfer */
} Track;

_Atomic uint64_t order_host_version = 1;
_Atomic bool order_host_is_alone = true;

static Lock lock;
static Track tracks[TRACK_COUNT];
static uint32_t track_count = 1;
static _Atomic uint64_t last_serial;
static uint64_t last_callback; /* the last serial number when a host function ended */
static _Atomic Record next_block = ONE_BLOCK;
static Operation *started[REMEMBERED_OPERATIONS];
static uint64_t start_count;
static Operation *marks[REMEMBERED_MARKS];
static uint64_t mark_count;
static _Atomic bool may_overlap;
static _Thread_local GraphPlace next_node;

/* Visits the remembered operations from the newest on. */
#define FOR_RECENT(each, ring, count)                                                                                  \
    for (uint64_t age = 1; age <= least(count, sizeof(ring) / sizeof *(ring)); age++)                                  \
        for (Operation *each = (ring)[((count) - age) % (sizeof(ring) / sizeof *(ring))]; each; (each) = NULL)

uint64_t order_last_serial(void) { return last_serial; }

bool order_is_one_stream(void)
{
    return !may_overlap && tracks[1].queue && tracks[1].queue->legacy == tracks[1].queue && !tracks[2].queue;
}

static size_t block_count(const Operation *operation) { return (operation->end - operation->first) >> BLOCK_SHIFT; }

void operation_release(Operation *operation)
{
    if (!operation || --operation->holders)
        return;
    _Atomic(Releases *) *releases = operation->releases;
    for (size_t i = 0; releases && i < block_count(operation); i++)
        releases_destroy(releases[i]);
    free((void *)releases);
    free(operation);
}

static void remember(Operation **place, Operation *operation)
{
    operation_release(*place);
    operation->holders++;
    *place = operation;
}

static void forget_started(void)
{
    for (size_t i = 0; i < least(start_count, REMEMBERED_OPERATIONS); i++) {
        operation_release(started[i]);
        started[i] = NULL;
    }
    start_count = 0;
}

/* Clocks */

static void raise_to(uint64_t *serial, uint64_t other) { *serial = most(*serial, other); }

static void join(uint64_t *clock, const uint64_t *other, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        raise_to(&clock[i], other[i]);
}

static void join_track(uint64_t *clock, const Track *track) { join(clock, track->clock, track_count); }

static Operation *operation_create(const uint64_t *clock, uint32_t count)
{
    Operation *operation = check_allocate(sizeof *operation + count * sizeof *clock);
    operation->holders = 1;
    operation->track_count = count;
    join(operation->clock, clock, count);
    return operation;
}

static Track *track_of(const Queue *queue)
{
    Track *track = tracks + 1;
    while (track < tracks + TRACK_COUNT && track->queue && track->queue != queue)
        track++;
    if (track == tracks + TRACK_COUNT)
        track = &tracks[1 + (uintptr_t)queue / sizeof *queue % (TRACK_COUNT - 1)];
    if (!track->queue) {
        track->queue = queue;
        track_count++;
    }
    return track;
}

static uint64_t last_in(const Track *track) { return track->clock[track - tracks]; }

static void join_point(uint64_t *clock, const Queue *queue, uint64_t serial)
{
    const Track *track = track_of(queue);
    if (serial >= last_in(track)) {
        join_track(clock, track);
        return;
    }
    FOR_RECENT (mark, marks, mark_count) {
        if (mark->serial == serial) {
            join(clock, mark->clock, mark->track_count);
            return;
        }
    }
    for (uint32_t i = 0; i < track_count; i++)
        raise_to(&clock[i], serial);
}

static void join_device(uint64_t *clock, const Device *device, bool only_blocking)
{
    for (const Track *track = tracks + 1; track < tracks + track_count; track++)
        if ((!device || track->devices >> device->ordinal & 1) && (track->blocks || !only_blocking))
            join_track(clock, track);
}

static void end_host_operation(void)
{
    bool is_alone = true;
    for (uint32_t i = 1; i < track_count; i++)
        is_alone &= tracks[i].last_access <= tracks[HOST_TRACK].clock[i];
    order_host_is_alone = is_alone;
    order_host_version++;
}

static bool accesses_memory(const Work *work) { return work->kind == WORK_LAUNCH || work->kind == WORK_TRANSFER; }

static Operation *place_in_stream(const Task *task)
{
    const Queue *queue = task->queue;
    Track *track = track_of(queue);
    track->devices |= 1U << queue->device->ordinal;
    track->blocks |= queue->legacy != NULL;
    join_track(track->clock, &tracks[HOST_TRACK]);
    if (queue->legacy == queue)
        join_device(track->clock, queue->device, true);
    else if (queue->legacy)
        join_track(track->clock, track_of(queue->legacy));
    if (task->awaited.queue)
        join_point(track->clock, task->awaited.queue, task->awaited.serial);

    last_serial = track->clock[track - tracks] = track->clock[HOST_TRACK] = task->serial;
    Operation *operation = operation_create(track->clock, track_count);
    operation->call = sites_caller();
    operation->track = (uint32_t)(track - tracks);
    operation->serial = task->serial;
    operation->node = next_node;
    next_node = (GraphPlace){0};
    if (accesses_memory(&task->work))
        track->last_access = task->serial;
    if (task->work.kind == WORK_MARK)
        remember(&marks[mark_count++ % REMEMBERED_MARKS], operation);
    end_host_operation();
    return operation;
}

/* A kernel's launches take its place. It has none if it was submitted before checking began. */
static Operation *place_under(const Operation *parent)
{
    if (!parent) {
        Operation *operation = operation_create(&(uint64_t){0}, 1);
        operation->call = sites_caller();
        return operation;
    }
    Operation *operation = operation_create(parent->clock, parent->track_count);
    operation->call = parent->call;
    operation->track = parent->track;
    operation->serial = parent->serial;
    operation->node = parent->node;
    return operation;
}

void check_expect_overlap(void) { may_overlap = true; }

void check_next_node(size_t position, uint64_t strangers)
{
    static _Atomic uint64_t last_launch;
    static _Thread_local uint64_t launch;
    if (position == 0)
        launch = ++last_launch;
    next_node = (GraphPlace){launch, position, strangers};
    check_expect_overlap();
}

void check_submitted(Task *task, const Task *parent)
{
    operation_release(task->operation);
    lock_acquire(&lock);
    task->operation = parent ? place_under(parent->operation) : place_in_stream(task);
    task->operation->work = task->work;
    lock_release(&lock);
}

void check_reached(const Goal *goal)
{
    if (!goal->serial) /* an event that was never recorded stands for no work */
        return;
    uint64_t *clock = tracks[HOST_TRACK].clock;
    lock_acquire(&lock);
    if (!goal->queue)
        join_device(clock, goal->device, false);
    else if (goal->queue->legacy == goal->queue && goal->serial > last_in(track_of(goal->queue)))
        join_device(clock, goal->queue->device, true);
    else
        join_point(clock, goal->queue, goal->serial);
    end_host_operation();
    if (order_host_is_alone) /* All that comes now follows them. */
        forget_started();
    lock_release(&lock);
}

/* Starting and finishing */

static void number_blocks_afresh(void)
{
    regions_visit(region_clear_cells);
    forget_started();
    next_block = ONE_BLOCK;
    order_host_version++;
}

/* Returns whether some remembered operation is not ordered with it. */
static bool start(Operation *operation, uint64_t blocks)
{
    if (next_block > UINT64_MAX / 2 && !regions_are_held())
        number_blocks_afresh();
    regions_hold();
    operation->settled = operation->first = next_block;
    operation->end = next_block += least(blocks, (UINT64_MAX - next_block) / ONE_BLOCK / 2) * ONE_BLOCK;
    operation->started_at = releases_now();
    raise_to(&operation->clock[HOST_TRACK], last_callback);
    FOR_RECENT (other, started, start_count) {
        if (operation_precedes(other, operation))
            continue;
        operation->settled = other->first;
        if (other->work.kind == WORK_TRANSFER && !other->is_recorded)
            transfer_record_late(other);
    }
    operation->is_recorded = operation->settled != operation->first;
    remember(&started[start_count++ % REMEMBERED_OPERATIONS], operation);
    return operation->is_recorded;
}

void check_started(Task *task)
{
    Operation *operation = task->operation;
    const Work *work = &task->work;
    if (!operation || task->device->failure)
        return;
    bool has_company = false;
    WarpccDim grid = work->kind == WORK_LAUNCH ? work->launch.grid : (WarpccDim){1, 1, 1};
    lock_acquire(&lock);
    if (accesses_memory(work)) {
        has_company = start(operation, (uint64_t)grid.x * grid.y * grid.z);
    } else if (work->kind == WORK_CALL) { /* it may tell the other threads, in ways that cannot be seen */
        join(tracks[HOST_TRACK].clock, operation->clock, operation->track_count);
        end_host_operation();
    }
    lock_release(&lock);
    if (work->kind == WORK_TRANSFER)
        transfer_check(operation, has_company);
}

void check_finished(Task *task)
{
    Operation *operation = task->operation;
    if (task->work.kind == WORK_CALL) { /* it may have waited for them */
        lock_acquire(&lock);
        last_callback = last_serial + 1;
        lock_release(&lock);
    }
    if (!operation || !operation->first)
        return;
    operation->released_at = releases_next_moment();
    if (task->work.kind == WORK_LAUNCH && !operation->sites)
        poison_unchecked_runs++;
    report_flush();
    regions_let_go();
}

Operation *order_start_host(void)
{
    lock_acquire(&lock);
    Operation *operation = operation_create(tracks[HOST_TRACK].clock, track_count);
    operation->serial = last_serial + 1;
    operation->clock[HOST_TRACK] = UINT64_MAX;
    start(operation, 1);
    regions_let_go();
    lock_release(&lock);
    return operation;
}

void order_release_host(void)
{
    uint64_t moment = releases_next_moment();
    lock_acquire(&lock);
    FOR_RECENT (operation, started, start_count) {
        if (operation->work.kind == WORK_NOTHING && !operation->released_at)
            operation->released_at = moment;
    }
    order_host_version++;
    lock_release(&lock);
}

/* Questions */

bool operation_is_alone(const Operation *operation)
{
    return operation->settled == operation->first && operation->end == next_block;
}

Operation *order_find(Record record)
{
    lock_acquire(&lock);
    FOR_RECENT (operation, started, start_count) {
        if (operation_made(operation, record)) {
            operation->holders++;
            lock_release(&lock);
            return operation;
        }
    }
    lock_release(&lock);
    return NULL;
}

_Atomic(Releases *) *operation_releases(Operation *operation, Record record)
{
    if (!operation->releases) {
        lock_acquire(&lock);
        if (!operation->releases)
            operation->releases = (_Atomic(Releases *) *)check_allocate(block_count(operation) * sizeof(Releases *));
        lock_release(&lock);
    }
    return &operation->releases[(record - operation->first) >> BLOCK_SHIFT];
}

bool operation_has_released(const Operation *operation, Record record, uint64_t horizon)
{
    uint64_t released_at = operation->released_at;
    _Atomic(Releases *) *releases = operation->releases;
    return (released_at && released_at <= horizon) ||
           (releases && releases_cover(releases[(record - operation->first) >> BLOCK_SHIFT], record, horizon));
}
