#include "runtime/engine/deadlock.h"

#include "runtime/engine/fibers.h"

#include <stdio.h>
#include <string.h>

/* Every thread of a block gets many turns in the time that its neighbours take for this many trips. */
enum { SPINS_BETWEEN_LOOKS = 1 << 17, LOOKS = 4 };

static const struct {
    const char *note, *help;
} texts[WAIT_KIND_COUNT] = {
    [WAIT_IN_SPIN] = {"threads spin here on shared memory that no thread of the block can still change",
                      "see that the thread which should end the wait gets there without waiting itself"},
    [WAIT_IN_WARP_OPERATION] = {"threads wait in this warp operation for lanes that never come",
                                "every lane in the mask must do the same operation, or have exited"},
    [WAIT_AT_BARRIER] = {"threads wait at this barrier"},
};

static WaitPlace *find_place(Deadlock *deadlock, WaitPlace place)
{
    for (WaitPlace *known = deadlock->places; known < deadlock->places + deadlock->place_count; known++)
        if (known->kind == place.kind && (known->where == place.where || strcmp(known->where, place.where) == 0))
            return known;
    return NULL;
}

void deadlock_add(Deadlock *deadlock, WaitPlace place)
{
    WaitPlace *known = find_place(deadlock, place);
    if (!known && deadlock->place_count < DEADLOCK_MAX_PLACES)
        *(known = &deadlock->places[deadlock->place_count++]) = place;
    if (known)
        known->count++;
}

static void remove_one(Deadlock *deadlock, WaitPlace place)
{
    WaitPlace *known = find_place(deadlock, place);
    if (known && --known->count == 0)
        *known = deadlock->places[--deadlock->place_count];
}

/* Reporting */

static void report_place(const Runner *runner, const WaitPlace *place)
{
    fprintf(stderr, "%s: note: %s", place->where, texts[place->kind].note);
    if (place->kind == WAIT_IN_WARP_OPERATION && place->mask) {
        WarpccDim thread = position_of(place->first_rank, runner->block.size);
        fprintf(stderr, "; the first is (%u,%u,%u), with mask 0x%08x", thread.x, thread.y, thread.z, place->mask);
    }
    fputc('\n', stderr);
}

static void report(const Runner *runner)
{
    const Deadlock *deadlock = &runner->deadlock;
    const WaitPlace *cause = NULL;
    for (WaitKind kind = 0; kind < WAIT_KIND_COUNT; kind++) {
        for (const WaitPlace *place = deadlock->places; place < deadlock->places + deadlock->place_count; place++) {
            if (place->kind != kind)
                continue;
            if (!cause) {
                WarpccDim block = runner->block.index;
                fprintf(stderr, "%s: error: deadlock in block (%u,%u,%u) of kernel '%s'\n", place->where, block.x,
                        block.y, block.z, runner->task->work.launch.kernel->source_name);
                cause = place;
            }
            report_place(runner, place);
        }
    }
    if (cause && texts[cause->kind].help)
        fprintf(stderr, "help: %s\n", texts[cause->kind].help);
}

void deadlock_fail(void)
{
    Runner *runner = this_runner;
    runner_probe_stack();
    if (runner->uses_fibers)
        fibers_list_waits(runner->fibers, &runner->deadlock);
    /* A thread that failed an assert may be the one that the others wait for. */
    if (runner->task->failed_asserts)
        runner_fail(cudaErrorAssert, NULL);
    if (device_fail(runner->task->device, cudaErrorLaunchFailure))
        report(runner);
    if (__warpcc_debugger_stops())
        __builtin_debugtrap();
    runner_fail(cudaErrorLaunchFailure, NULL);
}

void __warpcc_lanes_never_meet(const char *operation, const char *barrier)
{
    deadlock_add(&this_runner->deadlock, (WaitPlace){operation, WAIT_IN_WARP_OPERATION});
    deadlock_add(&this_runner->deadlock, (WaitPlace){barrier, WAIT_AT_BARRIER});
    deadlock_fail();
}

/* Spins */

static void count_spin(Runner *runner, const char *where)
{
    Deadlock *deadlock = &runner->deadlock;
    if (++deadlock->spins > LOOKS * SPINS_BETWEEN_LOOKS)
        deadlock_add(deadlock, (WaitPlace){where, WAIT_IN_SPIN});
    if (deadlock->spins % SPINS_BETWEEN_LOOKS)
        return;
    uint64_t before = deadlock->shared_hash;
    deadlock->shared_hash = block_shared_hash(&runner->block);
    if (deadlock->shared_hash != before)
        deadlock->spins = 0;
    else if (deadlock->spins > LOOKS * SPINS_BETWEEN_LOOKS)
        deadlock_fail();
}

void __warpcc_note(WarpccNote note, const char *where)
{
    Runner *runner = this_runner;
    Deadlock *deadlock = &runner->deadlock;
    switch (note) {
    case WARPCC_NOTE_SPIN: count_spin(runner, where); break;
    case WARPCC_NOTE_PROGRESS: deadlock->spins = 0, deadlock->spins_seen = UINT32_MAX; break;
    case WARPCC_NOTE_ARRIVE: deadlock_add(deadlock, (WaitPlace){where, WAIT_AT_BARRIER}); break;
    case WARPCC_NOTE_DEPART: remove_one(deadlock, (WaitPlace){where, WAIT_AT_BARRIER}); break;
    }
}

bool deadlock_only_spins(Deadlock *deadlock)
{
    bool only_spins = deadlock->spins > deadlock->spins_seen;
    deadlock->spins_seen = deadlock->spins;
    return only_spins;
}
