/* pointers.h: PTX computes addresses as integers, which hides from LLVM and from the vector engine what each points
 * into. This turns sums that began as one pointer back into offsets from it. */
#ifndef WARPCC_PTX_POINTERS_H
#define WARPCC_PTX_POINTERS_H

#include "kernel/ir/build.h"

/* Requires: registers have been promoted. Leaves dead code behind. */
void pointers_recover(Ir *ir, Value function);

#endif
