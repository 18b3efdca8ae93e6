#ifndef WARPCC_FMA_H
#define WARPCC_FMA_H

#include "kernel/compilation.h"

/* The thread engine's code must run on any x86, so its fused multiply-adds are calls into libm. This makes `function`
 * use the instruction instead wherever the CPU has it. */
void fma_use_hardware(Compilation *c, Value function);
/* For Arm, LLVM would make one instruction of -fma(a, b, c), which gives +0 where that is -0. */
void fma_keep_zero_signs(Compilation *c, Value function);

#endif
