/* division.h: integer division of vectors, which CPUs lack. Lanes that are off may divide by zero. */
#ifndef WARPCC_DIVISION_H
#define WARPCC_DIVISION_H

#include "kernel/vector/gang.h"

/* Whether `instruction` is a division that some operands would make trap. */
bool division_may_trap(Value instruction);
/* Of scalars or vectors, with any result where the hardware would trap. */
Value division_without_trap(Ir *ir, LLVMOpcode opcode, Value dividend, Value divisor);
/* A part of any division or remainder. */
Value division_part(Gang *gang, Value division, unsigned part);

#endif
