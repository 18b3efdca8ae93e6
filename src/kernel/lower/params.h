#ifndef WARPCC_PARAMS_H
#define WARPCC_PARAMS_H

#include "kernel/compilation.h"

/* Tells LLVM that parameter `index` of `function` points to the kernel's packed arguments. */
void params_describe(const Kernel *kernel, Value function, unsigned index);

#endif
