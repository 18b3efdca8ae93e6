/* unrolling.h: overrules the `#pragma unroll` of loops that hold warp operations or atomics.
 *
 * A GPU has an instruction for each of those, and a gang needs dozens. Long runs of them take most of a build's time
 * and overflow the CPU's cache of instructions, for the sake of arrays that its registers could not hold anyway. */
#ifndef WARPCC_UNROLLING_H
#define WARPCC_UNROLLING_H

#include "kernel/compilation.h"

/* Such loops are then unrolled like any other: if they are short. */
void unrolling_overrule(Compilation *c, Value function);

#endif
