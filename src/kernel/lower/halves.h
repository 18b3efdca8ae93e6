/* halves.h: arithmetic on LLVM's half type, which cuda_fp16.h uses so that its multiply-adds fuse as a GPU's do. */
#ifndef WARPCC_HALVES_H
#define WARPCC_HALVES_H

#include "kernel/ir/build.h"

/* Does it in single precision, with one rounding and a GPU's NaN. Multiply-adds must have been fused already. */
void halves_widen(Ir *ir, Value function);

#endif
