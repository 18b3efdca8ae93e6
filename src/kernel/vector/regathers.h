/* regathers.h: spares a gather whose lanes hold their elements already, as when the lesser of two that were just
 * compared is read by its index, or a loop compares each element with the one at the best index so far. */
#ifndef WARPCC_REGATHERS_H
#define WARPCC_REGATHERS_H

#include "kernel/vector/analysis.h"

/* Returns whether anything changed, which makes the analysis stale. */
bool regathers_spare(Analysis *analysis);

#endif
