/* extremes.h: fminf, fmaxf and their kin in fewer instructions than LLVM makes of them. */
#ifndef WARPCC_EXTREMES_H
#define WARPCC_EXTREMES_H

#include "kernel/host/machine.h"

/* For AVX-512, once nothing more will optimise `function`. */
void extremes_select(Compilation *c, Value function);

#endif
