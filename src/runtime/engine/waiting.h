/* waiting.h: keeps a block that spins from starving what it waits for.
 *
 * A GPU holds hundreds of blocks at once, and programs rely on that. Here a block that has waited for longer than its
 * launch's patience steps aside, so another thread takes the next block. Patience grows when it proves too short. */
#ifndef WARPCC_RUNTIME_WAITING_H
#define WARPCC_RUNTIME_WAITING_H

#include "runtime/schedule/task.h"

uint64_t waiting_first_patience(const Launch *launch);
/* A block that had stepped aside has ended, so it did not need the blocks that are still unclaimed. */
void waiting_ended(Task *task);

#endif
