/* suspend.h: makes a gang's function stop at each barrier or yield, to be called again later and go on from there.
 *
 * What lives across a stop is kept in the gang's frame, unless it is cheap to compute again. Each gang has its own
 * place to go on from, so gangs may stop at different barriers or end early, as the warps of a GPU may. */
#ifndef WARPCC_SUSPEND_H
#define WARPCC_SUSPEND_H

#include "kernel/compilation.h"

/* What a gang's function takes and returns: where to go on. Barriers count from 1; yields do too, with a flag. */
enum { GANG_START = 0, GANG_YIELDED = 1 << 30, GANG_DONE = GANG_YIELDED - 1 };

typedef struct {
    bool has_barriers, has_yields;
    uint64_t frame_bytes;
} Suspension;

/* `function` returns GANG_DONE so far. The first `used_bytes` of `frame` are taken. */
Suspension suspend_insert(Compilation *c, Value function, Value state, Value frame, uint64_t used_bytes);

#endif
