/* race.h: finds the fastest of a kernel's rival variants, which differ only in how wide their gangs are.
 *
 * Where threads gather or leave loops at different times, the best width depends on the data and on the CPU. So now and
 * then a worker runs a few blocks on a challenger and as many on the leader, and compares the times. No block runs
 * twice, and the slower a challenger was, the longer it waits for its next turn. Each worker keeps its own score. */
#ifndef WARPCC_RUNTIME_RACE_H
#define WARPCC_RUNTIME_RACE_H

#include "abi/warpcc_abi.h"

enum { RACE_SLOTS = 61 };

typedef struct {
    const WarpccVariant *rivals;
    uint32_t rival_count, leader, challenger;
    uint32_t wins;           /* of the challenger, in a row */
    uint32_t stint;          /* the blocks that each side runs in a trial */
    uint32_t left;           /* the blocks until the trial ends, or 0 between trials */
    uint64_t nanoseconds[2]; /* of the leader and the challenger in this trial */
    uint64_t blocks;         /* run so far */
    struct {
        uint64_t block, rest;
    } due[WARPCC_MAX_RIVALS];
} Race;

/* `share` is how many blocks of this launch the worker can expect. */
Race *race_enter(Race races[RACE_SLOTS], const WarpccVariant *rivals, uint32_t rival_count, uint64_t share);
/* Like a WarpccBlockEntry, but returns how many of the blocks it has run. */
uint32_t race_run(Race *race, WarpccBlock *block, uint32_t count);

#endif
