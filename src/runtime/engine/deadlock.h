/* deadlock.h: ends a block whose threads can never all go on, and says where they wait.
 *
 * Each engine sees for itself when lanes can never meet. A spin is found, on either engine, from the notes that
 * the compiler adds to kernels that wait on shared memory: see WarpccNote. */
#ifndef WARPCC_RUNTIME_DEADLOCK_H
#define WARPCC_RUNTIME_DEADLOCK_H

#include "abi/warpcc_abi.h"

#include <stdbool.h>

enum { DEADLOCK_MAX_PLACES = 16 };

typedef enum { WAIT_IN_SPIN, WAIT_IN_WARP_OPERATION, WAIT_AT_BARRIER, WAIT_KIND_COUNT } WaitKind;

typedef struct {
    const char *where;
    WaitKind kind;
    uint32_t count;      /* of the threads or gangs that are there */
    uint32_t first_rank; /* this and `mask` are known only for a warp operation on the thread engine */
    uint32_t mask;
} WaitPlace;

/* All zeros is a block in which nothing waits. */
typedef struct {
    uint32_t spins;       /* since the block last made progress */
    uint32_t spins_seen;  /* by deadlock_only_spins */
    uint64_t shared_hash; /* at the last look */
    uint32_t place_count;
    WaitPlace places[DEADLOCK_MAX_PLACES];
} Deadlock;

/* Counts one more at a place. */
void deadlock_add(Deadlock *deadlock, WaitPlace place);
/* Reports the places of the calling runner's block, and stops the launch. */
_Noreturn void deadlock_fail(void);
/* Whether all that the block has done since the last call is to wait for its own threads. */
bool deadlock_only_spins(Deadlock *deadlock);

#endif
