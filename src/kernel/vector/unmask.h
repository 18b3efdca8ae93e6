/* unmask.h: masked loads and stores for a CPU that has none, as Arm's NEON.
 * Left alone, LLVM gives each lane a branch of its own. Its optimiser understands the masked forms, so this comes
 * after. */
#ifndef WARPCC_UNMASK_H
#define WARPCC_UNMASK_H

#include "kernel/compilation.h"

/* Replaces each access in `function` whose mask is not a constant. */
void unmask_accesses(Compilation *c, Value function);

#endif
