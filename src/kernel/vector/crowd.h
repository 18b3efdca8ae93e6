/* crowd.h: how many lanes of a gang can get past tests of their indices, such as `threadIdx.x == 0` or `lane < 4`. */
#ifndef WARPCC_CROWD_H
#define WARPCC_CROWD_H

#include "kernel/vector/analysis.h"

/* At most this many are on at `node`. */
unsigned crowd_at(Analysis *analysis, const Node *node);

#endif
