/* handles.h: in device code, a pointer to a kernel is the address of its WarpccKernel. */
#ifndef WARPCC_HANDLES_H
#define WARPCC_HANDLES_H

#include "kernel/compilation.h"

/* Makes the device code's pointers to `kernel` point to `record`. */
void handle_define(Compilation *c, const Kernel *kernel, Value record);

#endif
