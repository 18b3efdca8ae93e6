/* engine.h: runs the blocks of a launch on the calling thread, with the vector engine's code where a variant fits. */
#ifndef WARPCC_RUNTIME_ENGINE_H
#define WARPCC_RUNTIME_ENGINE_H

#include "runtime/schedule/task.h"

/* Chooses the engine for a launch that is about to start, and how its blocks are to be claimed. */
ClaimPolicy engine_plan(Task *task);
/* Returns whether no block is left to claim. A fault ends up in the device's `failure`. */
bool engine_run(Task *task);
/* Calls the only thread of `task`'s launch, with none of what blocks, claims and debuggers need. Of `task` it reads
 * only the device, the launch and the payload. */
void engine_call(Task *task);
/* Whether the calling thread is in the middle of a kernel. */
bool engine_is_caller(void);
/* Such a thread calls these around a sleep that lasts until other kernels have run. */
void engine_pause(void);
void engine_resume(void);
/* Writes what kernels have printed, in the order of their launches and then of their blocks. */
void engine_flush_output(void);
/* The same, unless the last of it is so fresh that a GPU would not have delivered it yet. */
void engine_flush_old_output(void);
/* For a forked child, whose parent will write it. */
void engine_abandon_output(void);
/* Frees what kernels took with malloc. */
void engine_reset_heap(const Device *device);

#endif
