/* skips.h: how each write lies relative to a kernel's barriers and warp operations, as WarpccSite describes. By that
 * the runtime tells a thread that has returned early from one that has skipped a barrier and gone on working. */
#ifndef WARPCC_SKIPS_H
#define WARPCC_SKIPS_H

#include "kernel/check/sites.h"
#include "kernel/ir/flow.h"

/* Maps each barrier, warp operation and write to a WarpccSite that has only its masks. A branch that starts a loop
 * again after a trip that may have left a barrier out counts as a write. */
Map skips_analyze(Arena *arena, const Flow *flow);

#endif
