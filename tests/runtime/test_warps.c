/* The thread engine keeps __warpcc_sync's contract. Kernels check what they see themselves. */
#include "harness.h"

#define SYNCS WARPCC_KERNEL_SYNCS

static uint32_t lane_of(const WarpccThread *thread) { return thread->rank % WARPCC_WARP_SIZE; }

static void barrier_without_the_exited(WarpccThread *thread)
{
    uint32_t *arrived = (uint32_t *)thread->block->shared, staying = (thread->block->size.x + 2) / 3;
    if (thread->rank == 0)
        *arrived = 0;
    STOP(BLOCK, 1);
    if (thread->rank % 3 == 1)
        return;
    if (thread->rank % 3 == 2)
        __warpcc_exit_thread();
    for (uint32_t round = 1; round <= 3; round++) {
        ++*arrived;
        STOP(BLOCK, 2 + thread->rank % 2);
        EXPECT(*arrived == round * staying && __warpcc_thread() == thread);
        STOP(BLOCK, 4);
    }
    ++*(_Atomic uint32_t *)argument_of(thread->block);
}

static void collectives(WarpccThread *thread)
{
    uint32_t lane = lane_of(thread), present = thread->rank < 32 ? ALL : 0xff;
    EXPECT(SYNC(BALLOT, 1, ALL, lane & 1, 0) == (0xaaaaaaaa & present));
    EXPECT(SYNC(SHUFFLE, 2, ALL, 100 + lane, 9) == (present == ALL ? 109 : 0));
    uint32_t quad = 0xfU << (lane & ~3U);
    EXPECT(SYNC(BALLOT, 3, quad, 1, 0) == quad);
    /* Lanes meet from different branches, and a half warp's shuffle stays apart from the whole warp's. */
    if (lane % 2) {
        EXPECT(SYNC(SHUFFLE, 5, 0xaaaaaaaa, 200 + lane, 1) == 201);
        EXPECT(SYNC(SHUFFLE, 6, ALL, lane, lane ^ 1) == (lane ^ 1));
    } else {
        EXPECT(SYNC(SHUFFLE, 4, ALL, lane, lane ^ 1) == (lane ^ 1));
    }
}

static void unequal_masks_still_meet(WarpccThread *thread)
{
    EXPECT(SYNC(SHUFFLE, 1, thread->rank ? ALL : 3, thread->rank + 7, 1) == 8);
}

__attribute__((noinline)) static uint32_t active_in_callee(void)
{
    volatile uint32_t active = STOP(ACTIVE_MASK, 1000);
    return active;
}

static void reconvergence(WarpccThread *thread)
{
    uint32_t lane = lane_of(thread);
    for (uint32_t trip = 0; trip < lane; trip++) {
        EXPECT(STOP(ACTIVE_MASK, 1) == ALL << (trip + 1));
        STOP(LOOP, 2);
    }
    EXPECT(STOP(ACTIVE_MASK, 3) == ALL);
    if (lane >= 8) {
        STOP(STEP, 4);
        EXPECT(active_in_callee() == ALL << 8);
    }
    EXPECT(STOP(ACTIVE_MASK, 5) == ALL);
}

static void lockstep_in_lane_order(WarpccThread *thread)
{
    uint32_t *clock = argument_of(thread->block);
    for (uint32_t step = 0; step < 3; step++) {
        STOP(STEP, step);
        EXPECT((*clock)++ == thread->rank / 32 * 96 + step * 32 + lane_of(thread));
    }
}

typedef struct {
    _Atomic bool held;
    uint32_t count;
} Counter;

static void spin_lock(WarpccThread *thread)
{
    Counter *counter = argument_of(thread->block);
    while (atomic_exchange(&counter->held, true))
        STOP(WAIT, 1);
    uint32_t count = counter->count;
    STOP(STEP, 2);
    counter->count = count + 1;
    counter->held = false;
}

/* The first thread waits for the last, in a loop that the compiler did not take for a wait. */
static void wait_for_a_later_warp(WarpccThread *thread)
{
    _Atomic uint32_t *turn = argument_of(thread->block);
    if (lane_of(thread) > 1)
        return;
    while (*turn != thread->block->size.x - thread->rank / 32 * 32 - lane_of(thread) * 16)
        STOP(LOOP, 1);
    *turn += 16;
}

static void grid_barrier(WarpccThread *thread)
{
    _Atomic uint32_t *arrived = argument_of(thread->block);
    for (uint32_t round = 1; round <= 3; round++) {
        if (thread->rank == 0)
            for (++*arrived; *arrived < round * thread->block->grid.x;)
                STOP(WAIT, 1);
        STOP(BLOCK, 2);
    }
}

static void poll_between_barriers(WarpccThread *thread)
{
    _Atomic uint32_t *arrived = argument_of(thread->block);
    uint32_t *seen = (uint32_t *)thread->block->shared;
    *arrived += thread->rank == 0;
    for (bool done = false; !done; STOP(WAIT, 3)) {
        *seen = *arrived;
        STOP(BLOCK, 1);
        done = *seen == thread->block->grid.x;
        STOP(BLOCK, 2);
    }
}

static void never_meets(WarpccThread *thread)
{
    if (thread->rank < 8)
        SYNC(WARP, 1, ALL, 0, 0);
    STOP(BLOCK, 2);
}

int main(void)
{
    for (uint32_t threads = 1; threads <= 1024; threads += 93) {
        uint32_t finished = 0;
        OK(run(barrier_without_the_exited, SYNCS, 5, threads, &finished));
        EXPECT(finished == 5 * ((threads + 2) / 3));
    }
    OK(run(collectives, SYNCS, 3, 40, NULL));
    OK(run(unequal_masks_still_meet, SYNCS, 1, 32, NULL));
    OK(run(reconvergence, SYNCS, 2, 64, NULL));
    OK(run(lockstep_in_lane_order, SYNCS, 1, 96, &(uint32_t){0}));

    Counter counter = {0};
    OK(run(spin_lock, SYNCS | WARPCC_KERNEL_WAITS, 20, 500, &counter));
    EXPECT(counter.count == 20 * 500);
    uint32_t turn = 16;
    OK(run(wait_for_a_later_warp, SYNCS, 1, 128, &turn));
    EXPECT(turn == 144);
    OK(run(grid_barrier, SYNCS | WARPCC_KERNEL_WAITS, 300, 64, &(uint32_t){0}));
    OK(run(poll_between_barriers, SYNCS | WARPCC_KERNEL_WAITS, 20, 64, &(uint32_t){0}));

    EXPECT(run(never_meets, SYNCS, 1, 32, NULL) == cudaErrorLaunchFailure);
}
