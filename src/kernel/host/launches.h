#ifndef WARPCC_LAUNCHES_H
#define WARPCC_LAUNCHES_H

#include "kernel/compilation.h"

/* What `<<<...>>>` calls before the kernel. */
#define PUSH_CONFIGURATION "__cudaPushCallConfiguration"

/* Gives each kernel the block sizes and arguments that pass_launches noted for it, in this file or in others. */
void launches_read(Compilation *c);

#endif
