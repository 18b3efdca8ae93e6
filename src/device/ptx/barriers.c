/* barriers.c: mbarrier objects, and barriers for a given number of threads. Both are counters in shared memory, on
 * which threads wait by polling. */
#include "../threads/lane.h"
#include "ptx.h"

typedef union {
    uint64_t bits;
    struct {
        uint64_t phase : 1;
        uint64_t expected : 20; /* arrivals in each phase */
        uint64_t pending : 20;  /* arrivals still to come in this one */
        uint64_t bytes : 23;    /* still to be copied; wraps if copies end before they are announced */
    };
} Mbarrier;

void PTX(mbarrier_init)(uint64_t *barrier, uint32_t count)
{
    *barrier = (Mbarrier){.expected = count, .pending = count}.bits;
}

/* Returns the state before the arrival. */
// NOLINTNEXTLINE(readability-non-const-parameter): the builtin writes to it
uint64_t PTX(mbarrier_arrive)(uint64_t *barrier, uint32_t count, uint32_t dropped, uint32_t bytes)
{
    uint64_t old = __atomic_load_n(barrier, __ATOMIC_RELAXED);
    for (;;) {
        Mbarrier next = {old};
        next.expected -= dropped;
        next.pending -= count;
        next.bytes += bytes;
        if (!next.pending && !next.bytes) {
            next.phase ^= 1;
            next.pending = next.expected;
        }
        if (__atomic_compare_exchange_n(barrier, &old, next.bits, false, __ATOMIC_RELEASE, __ATOMIC_RELAXED))
            return old;
    }
}

void PTX(mbarrier_expect_tx)(uint64_t *barrier, uint32_t bytes) { PTX(mbarrier_arrive)(barrier, 0, 0, bytes); }
void PTX(mbarrier_complete_tx)(uint64_t *barrier, uint32_t bytes) { PTX(mbarrier_arrive)(barrier, 0, 0, -bytes); }
uint32_t PTX(mbarrier_pending_count)(uint64_t state) { return (Mbarrier){state}.pending; }

bool PTX(mbarrier_test_parity)(const uint64_t *barrier, uint32_t parity)
{
    return (Mbarrier){__atomic_load_n(barrier, __ATOMIC_ACQUIRE)}.phase != (parity & 1);
}

bool PTX(mbarrier_test)(const uint64_t *barrier, uint64_t state)
{
    return PTX(mbarrier_test_parity)(barrier, (Mbarrier){state}.phase);
}

uint32_t PTX(elect)(uint32_t mask) { return __builtin_ctzg(lanes_present(mask), 0); }

/* A counter holds the threads that have arrived, and above them the number of times that its barrier has opened. */
enum { ONE_OPENING = 1 << 16 };

void PTX(clear_barriers)(uint32_t *counters, uint32_t count)
{
    if (__warpcc_register(WARPCC_THREAD_RANK) == 0)
        __builtin_memset(counters, 0, count * sizeof *counters);
    __warpcc_barrier();
}

/* A warp arrives as one, and counts as full. Returns how often the barrier had opened before. */
// NOLINTNEXTLINE(readability-non-const-parameter): the builtin writes to it
static uint32_t arrive(uint32_t *counter, uint32_t threads)
{
    uint32_t leader = PTX(elect)(UINT32_MAX);
    uint32_t old = 0;
    if (lane_index() == leader) {
        old = __atomic_fetch_add(counter, WARPCC_WARP_SIZE, __ATOMIC_RELEASE);
        uint32_t arrived = old % ONE_OPENING + WARPCC_WARP_SIZE;
        if (arrived >= threads)
            __atomic_fetch_add(counter, ONE_OPENING - arrived, __ATOMIC_RELEASE);
    }
    return __warpcc_shuffle(UINT32_MAX, old, leader) / ONE_OPENING;
}

void PTX(barrier_arrive)(uint32_t *counters, uint32_t number, uint32_t threads)
{
    __warpcc_sync_warp(UINT32_MAX);
    arrive(&counters[number % 16], threads);
}

void PTX(barrier_sync)(uint32_t *counters, uint32_t number, uint32_t threads)
{
    __warpcc_sync_warp(UINT32_MAX);
    uint32_t openings = arrive(&counters[number % 16], threads);
    while (__atomic_load_n(&counters[number % 16], __ATOMIC_ACQUIRE) / ONE_OPENING == openings)
        __warpcc_yield();
}
