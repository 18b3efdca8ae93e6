/* state.h: what PTX instructions keep between them outside their operands. */
#ifndef WARPCC_PTX_STATE_H
#define WARPCC_PTX_STATE_H

#include "kernel/compilation.h"

/* The address of the thread's carry flag, an i1. */
Value state_carry(Ir *ir);
/* The address of the block's counters for barriers that take a number of threads. */
Value state_barriers(Ir *ir);
/* Runs once all instructions are translated. */
void state_prepare(Compilation *c);

#endif
