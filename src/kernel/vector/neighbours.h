/* neighbours.h: guesses whether a thread may read what its neighbours write, with no barrier between.
 *
 * That is a race by CUDA's rules, but works within a warp on a GPU. It would not in a gang of one lane. */
#ifndef WARPCC_NEIGHBOURS_H
#define WARPCC_NEIGHBOURS_H

#include "kernel/vector/analysis.h"

/* `level` is a loop or the whole function. */
bool neighbours_may_share(Analysis *analysis, const Node *level);

#endif
