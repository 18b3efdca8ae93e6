#ifndef WARPCC_EXCHANGES_H
#define WARPCC_EXCHANGES_H

#include "kernel/lower/effects.h"

/* Old programs let the lanes of a warp exchange values through shared memory with neither `volatile` nor __syncwarp.
 * This adds a step wherever one lane's access could overtake another's earlier access to the same shared variable, so
 * that they get what lockstep gives them. Updates `effects`. */
void exchanges_keep_in_step(Compilation *c, Effects *effects, const ValueList *functions);

#endif
