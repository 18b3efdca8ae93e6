/* barriers.c: block barriers and fences. Only PTX can give a barrier a number of threads: see ptx/barriers.c. */
#include "lane.h"

/* Without a thread count every barrier waits for the whole block, so its number makes no difference. */
static void barrier(uint32_t number)
{
    (void)number;
    __warpcc_barrier();
}

/* The word is never reset, so two barriers are enough: no thread can add for the next count before all have come to
 * its first barrier, and by then they have read this one. */
static uint32_t count_votes(uint32_t number, bool vote)
{
    uint32_t *word = __warpcc_block_word();
    uint32_t before = *word;
    barrier(number);
    __atomic_fetch_add(word, vote, __ATOMIC_RELAXED);
    barrier(number);
    return *word - before;
}

#define BARRIERS(scope)                                                                                                \
    void NVVM(barrier_cta_sync_##scope)(uint32_t number) { barrier(number); }                                          \
    uint32_t NVVM(barrier_cta_red_popc_##scope)(uint32_t number, bool vote) { return count_votes(number, vote); }      \
    bool NVVM(barrier_cta_red_and_##scope)(uint32_t number, bool vote) { return count_votes(number, !vote) == 0; }     \
    bool NVVM(barrier_cta_red_or_##scope)(uint32_t number, bool vote) { return count_votes(number, vote) != 0; }

BARRIERS(all)
BARRIERS(aligned_all)

/* The same, as LLVM named them until release 21. */
void NVVM(barrier0)(void) { barrier(0); }
void NVVM(barrier_n)(uint32_t number) { barrier(number); }
void NVVM(bar_sync)(uint32_t number) { barrier(number); }
void NVVM(barrier_sync)(uint32_t number) { barrier(number); }
uint32_t NVVM(barrier0_popc)(uint32_t vote) { return count_votes(0, vote); }
uint32_t NVVM(barrier0_and)(uint32_t vote) { return count_votes(0, !vote) == 0; }
uint32_t NVVM(barrier0_or)(uint32_t vote) { return count_votes(0, vote) != 0; }

/* One CPU thread runs a whole block, so at that scope only the compiler must be held back. */
void NVVM(membar_cta)(void) { __atomic_signal_fence(__ATOMIC_SEQ_CST); }
void NVVM(membar_gl)(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
void NVVM(membar_sys)(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

/* CUDA promises a sleep of anything from none to twice what is asked. */
void NVVM(nanosleep)(uint32_t nanoseconds)
{
    (void)nanoseconds;
    __warpcc_yield();
}
