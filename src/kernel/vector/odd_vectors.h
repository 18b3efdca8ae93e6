/* odd_vectors.h: pads the vectors whose length is no power of two where they pass from one block to another. LLVM's
 * code generator would carry each element in a register of its own. Such vectors hold structs of three fields. */
#ifndef WARPCC_ODD_VECTORS_H
#define WARPCC_ODD_VECTORS_H

#include "kernel/ir/build.h"

/* Nothing may optimise the function after this. */
void odd_vectors_pad(Ir *ir, Arena *arena, Value function);

#endif
