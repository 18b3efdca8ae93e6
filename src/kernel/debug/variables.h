/* variables.h: tells a debugger where the variables of kernels are, under -G.
 *
 * threadIdx and its kin, and shared variables, are described as globals that lie in the WarpccView or hang from it.
 * So they have a meaning in every frame, and a watchpoint on one outlives the thread in which it was set. */
#ifndef WARPCC_DEBUG_VARIABLES_H
#define WARPCC_DEBUG_VARIABLES_H

#include "kernel/compilation.h"

/* A static __shared__ variable has been given its place in the arena. */
void debug_place_shared(Compilation *c, Value variable, uint64_t offset);
/* Once host and device code are one module, makes the host's names for device variables show those, not stand-ins. */
void debug_redirect_stand_ins(Compilation *c);

#endif
