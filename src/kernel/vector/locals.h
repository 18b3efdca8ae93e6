/* locals.h: gives each lane its own copy of the variables that stayed in memory. */
#ifndef WARPCC_LOCALS_H
#define WARPCC_LOCALS_H

#include "kernel/compilation.h"

/* Replaces the fixed-size allocas of a function being prepared, and returns the bytes that a gang needs for them. */
uint64_t locals_place(Compilation *c, Value function, unsigned lanes);

#endif
