/* race.h: finds the fastest of a kernel's rival variants, which differ only in how wide their gangs are.
 *
 * Where threads gather or leave loops at different times, the best width depends on the data and on the CPU. So now and
 * then a worker runs a few blocks on a challenger and as many on the leader, and compares the times. No block runs
 * twice, and the more time a challenger has taken, the longer it waits for its next turn. Waits are in time and not in
 * blocks, so a slow leader is soon challenged again. Each worker keeps its own score. */
#ifndef WARPCC_RUNTIME_RACE_H
#define WARPCC_RUNTIME_RACE_H

#include "abi/warpcc_abi.h"

enum { RACE_SLOTS = 61 };

/* In nanoseconds. */
typedef struct {
    uint64_t leader, challenger;
} RaceTimes;

typedef struct {
    const WarpccVariant *rivals;
    uint32_t rival_count, leader, challenger;
    uint32_t wins;                /* the trials in a row after which the challenger was ahead */
    uint32_t stint;               /* the blocks that each side runs in a trial */
    uint32_t left;                /* the blocks until the trial ends, or 0 between trials */
    RaceTimes trial;              /* this one */
    RaceTimes total;              /* of the trials that count as wins */
    uint64_t blocks, nanoseconds; /* run so far */
    struct {
        uint64_t nanoseconds, rest;
    } due[WARPCC_MAX_RIVALS];
} Race;

Race *race_enter(Race races[RACE_SLOTS], const WarpccVariant *rivals, uint32_t rival_count);
/* Like a WarpccBlockEntry, but returns how many of the blocks it has run. */
uint32_t race_run(Race *race, WarpccBlock *block, uint32_t count);

#endif
