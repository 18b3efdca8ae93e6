/* wide_masks.h: masks for a CPU that has no mask registers.
 * Left alone, LLVM packs each vector of booleans into 16-bit elements wherever it crosses from block to block, and
 * unpacks it at each use. Its optimiser would undo this change, so it comes last. */
#ifndef WARPCC_WIDE_MASKS_H
#define WARPCC_WIDE_MASKS_H

#include "kernel/compilation.h"

/* Holds and combines the vectors of `lanes` booleans in `function` as 32-bit elements of all ones or all zeros. */
void wide_masks_apply(Compilation *c, Value function, unsigned lanes);

#endif
