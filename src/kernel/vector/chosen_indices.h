/* chosen_indices.h: where selects pick a local array's index among constants, picks among the elements instead. That is
 * what remains of a search for the least element once it is unrolled, and each of its steps would be a gather. */
#ifndef WARPCC_CHOSEN_INDICES_H
#define WARPCC_CHOSEN_INDICES_H

#include "kernel/ir/build.h"

/* Returns whether anything changed. */
bool chosen_indices_resolve(Ir *ir, Arena *arena, Value function);

#endif
