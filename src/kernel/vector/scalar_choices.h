/* scalar_choices.h: frees for registers the local variables that stay in memory only because a phi picks among their
 * addresses. That is what remains of a short array once its loops are unrolled, as in an insertion into a sorted list.
 */
#ifndef WARPCC_SCALAR_CHOICES_H
#define WARPCC_SCALAR_CHOICES_H

#include "kernel/ir/build.h"

/* Returns whether any variable may now be promoted. */
bool scalar_choices_resolve(Ir *ir, Arena *arena, Value function);

#endif
