#ifndef WARPCC_PER_THREAD_H
#define WARPCC_PER_THREAD_H

#include "kernel/compilation.h"

/* Optimises the loops and memory accesses of code that is still one thread's.
 *
 * Old programs let the lanes of a warp exchange values through shared memory that is not volatile, as in
 * `s[i] += s[i ^ 2]; s[i] += s[i ^ 1];`. To one thread the first store looks dead. It stays, as it does with nvcc. */
void per_thread_optimize(Compilation *c, Value function);
/* Runs passes that may neither move, merge nor remove any write. */
void per_thread_keep_writes(Compilation *c, Value function, const char *passes);

#endif
