/* threads.h: what the checker knows of the block that a worker runs, and of its threads.
 *
 * A thread's clock rises at each barrier, warp operation and fence. A barrier raises the floor of the block, and a
 * meeting of a whole warp that of the warp: every access up to a floor is ordered before all that follow there. Only
 * lanes that meet in smaller groups need a vector clock. */
#ifndef WARPCC_RUNTIME_THREADS_H
#define WARPCC_RUNTIME_THREADS_H

#include "runtime/check/order.h"
#include "runtime/check/regions.h"
#include "runtime/engine/runner.h"
#include "runtime/engine/warp.h"

typedef enum { SCOPE_BLOCK, SCOPE_DEVICE, SCOPE_COUNT } Scope;

typedef struct CheckedBlock CheckedBlock;

struct CheckedThread {
    Record record; /* its block, clock and rank */
    const View *views;
    uint32_t last_write; /* its site, since the thread's last barrier */
    uint32_t tag;
    /* It may follow more than thread_surely_follows can tell: since its last barrier in its warp, or through a flag. */
    bool has_met, has_acquired;
    CheckedBlock *block;
    uint64_t horizon;
    uint64_t met;       /* the bits of the barriers and warp operations that it has been to */
    uint64_t odd_trips; /* of those whose loops it has gone round an odd number of times since its last barrier */
    uint64_t repeated;  /* a hashed set of the cells whose value it is known to have stored again */
    Cell *last_polled;
    uint32_t barriers; /* that it has arrived at */
    bool is_misled;    /* by an undefined value, so that its further faults have no cause of their own */
    Coverage fenced[SCOPE_COUNT];
    struct {
        const Site *site;
        uint32_t mask, source;
        WarpccOrigin origin, result;
    } meeting;
};

typedef struct {
    uint32_t clock, floor;
    uint32_t meeting; /* the lanes in a warp operation */
    bool has_fenced[SCOPE_COUNT];
    bool has_groups;                     /* else `known` is stale */
    uint32_t (*known)[WARPCC_WARP_SIZE]; /* each lane's vector clock, once the warp has had a group */
} CheckedWarp;

/* The latest thing to become an origin at some site. */
typedef struct {
    const Site *site;
    Record record;
    Region region;
    size_t offset, size;
    uint32_t mask, source;
} Witness;

enum { WITNESS_COUNT = 64, MAX_OUTPUTS = 16 };

struct CheckedBlock {
    View views[WARPCC_VIEWS];
    Region *viewed[WARPCC_VIEWS];
    uint32_t view_count; /* none beyond so many has been aimed in this launch */
    /* Records come before its threads' next accesses if they lie below `settled`, or below `first + passed`. */
    Record settled, first, passed;
    Record settled_in_shared; /* where no other block's records lie, so that one bound serves */

    uint8_t tag; /* of its launch; never 0 */
    /* An unchecked kernel, such as cuFFT's, calls checked functions. Their pointers may be to that kernel's own memory.
     */
    bool is_guest;

    Operation *operation;
    const Site *sites;
    const WarpccBlock *place;
    uint32_t floor;
    uint64_t horizon, repeated; /* as of its last barrier */
    bool has_fenced[SCOPE_COUNT];
    uint32_t fenced_floor[SCOPE_COUNT];
    _Atomic(Releases *) releases;  /* to its own threads */
    RecordRange ordered_operation; /* the records of some other operation that precedes this one */
    Region *recent;

    /* If `are_known`, nothing can race with the launch's reads of other device memory, so they need no record. */
    struct {
        bool were_named, are_known;
        uint32_t count;
        const Region *regions[MAX_OUTPUTS];
    } outputs;

    struct {
        uint32_t passed, arrivals;
        uint64_t horizon, repeated;
        const Site *site;
        const CheckedThread *first;
        bool has_failed;
    } barrier;

    /* The first is the dynamic shared memory. */
    Region *shared;
    uint32_t shared_count, shared_capacity;
    Mapping shared_cells;

    Witness witnesses[WITNESS_COUNT];
    OsExitHook exit_hook;
    CheckedWarp warps[MAX_WARPS];
    CheckedThread threads[WARPCC_MAX_BLOCK_THREADS];
};

_Static_assert(offsetof(CheckedThread, has_met) == offsetof(ThreadHead, has_met), "kernels see a thread as its head");

static inline uint32_t thread_rank(const CheckedThread *thread) { return record_rank(thread->record); }

static inline CheckedWarp *thread_warp(const CheckedThread *thread)
{
    return &thread->block->warps[thread_rank(thread) / WARPCC_WARP_SIZE];
}

static inline const Site *site_of(const CheckedThread *thread, WarpccAccess access)
{
    return &thread->block->sites[access_site(access)];
}

static inline Witness *witness_of(const CheckedThread *thread, WarpccOrigin origin)
{
    return &thread->block->witnesses[origin % WITNESS_COUNT];
}

static inline void thread_raise_horizon(CheckedThread *thread, uint64_t horizon)
{
    thread->horizon = horizon;
    if (horizon > thread->block->operation->started_at) {
        thread->has_acquired = true;
        thread->tag = NO_TAG;
    }
}

/* Decides most cases. When it says no, the access may still be ordered before the thread's. */
static inline bool thread_surely_follows(const CheckedThread *thread, Record access)
{
    const CheckedBlock *block = thread->block;
    return access < block->settled || records_share(access, thread->record, RECORD_THREAD) ||
           access - block->first < block->passed;
}

/* For an access by its own block. */
bool thread_follows(const CheckedThread *thread, Record access);

#endif
