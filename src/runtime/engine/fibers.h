/* fibers.h: runs the threads of a block as fibers, one warp at a time. Lanes switch straight to one another.
 * A thread holds a stack only from its start to its end, so a kernel without barriers needs just one warp's stacks. */
#ifndef WARPCC_RUNTIME_FIBERS_H
#define WARPCC_RUNTIME_FIBERS_H

#include "runtime/engine/runner.h"

/* Readies *fibers, which may be NULL at first, for the blocks of one launch. Fails when out of memory. */
bool fibers_prepare(Fibers **fibers, WarpccBlock *block, const WarpccKernel *kernel, size_t stack_limit);
void fibers_run_block(Fibers *fibers);
_Noreturn void fibers_exit_thread(void);
/* Adds the barriers and warp operations at which threads have stopped. */
void fibers_list_waits(const Fibers *fibers, Deadlock *deadlock);
/* Whether `address` lies in a stack or in a stack's guard. */
bool fibers_own(const Fibers *fibers, const void *address);
void fibers_destroy(Fibers *fibers);

#endif
