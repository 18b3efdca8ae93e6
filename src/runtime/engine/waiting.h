/* waiting.h: keeps a block that spins from starving what it waits for.
 *
 * A GPU holds hundreds of blocks at once, and programs rely on that. Here a block that has waited for longer than its
 * launch's patience steps aside, so another thread takes the next block. Patience grows when it proves too short.
 *
 * A block that seems busy most likely waits only for its own threads. It has far more patience, and that is measured in
 * its thread's own time, so a loaded machine is not given still more threads. */
#ifndef WARPCC_RUNTIME_WAITING_H
#define WARPCC_RUNTIME_WAITING_H

#include "runtime/schedule/task.h"

/* All zeros until a block waits. */
typedef struct {
    uint64_t block, since, yielded_at;
    uint32_t rounds;
    /* What the looks at the block have shown, one each time that its patience ran out. */
    bool was_looked_at, seems_busy;
    uint64_t shared_hash, own_time_at_first_look;
} Wait;

void waiting_plan(Task *task);
/* A block that had stepped aside has ended, so it did not need the blocks that are still unclaimed. */
void waiting_ended(Task *task, const Wait *wait);

#endif
