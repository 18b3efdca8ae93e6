/* selects.h: replaces branches that part lanes for only a few instructions with selects.
 *
 * A gang runs all the arms of such a branch anyway. Tracking a mask for each, and testing it, costs more than the arms,
 * and the tests are hard to predict once few lanes are on. Branches that keep a gang whole stay. */
#ifndef WARPCC_SELECTS_H
#define WARPCC_SELECTS_H

#include "kernel/vector/analysis.h"

/* Returns whether anything changed, which leaves the analysis stale and some blocks unreachable. */
bool selects_replace_branches(Analysis *analysis);

#endif
