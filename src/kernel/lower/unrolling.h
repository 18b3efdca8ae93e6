/* unrolling.h: overrules the `#pragma unroll` of loops that hold warp operations or atomics.
 *
 * A GPU has an instruction for each of those, and a gang needs dozens. Long runs of them take most of a build's time
 * and overflow the CPU's cache of instructions. */
#ifndef WARPCC_UNROLLING_H
#define WARPCC_UNROLLING_H

#include "kernel/compilation.h"

/* A loop of warp operations is then unrolled only if it is short, and one of atomics never. */
void unrolling_overrule(Compilation *c, Value function);

#endif
