/* guards.h: a guard such as `i < n` holds in all of a gang's lanes if it holds in the lowest and the highest.
 * Two scalar comparisons then stand for a vector comparison in every part, and for reducing their results. */
#ifndef WARPCC_GUARDS_H
#define WARPCC_GUARDS_H

#include "kernel/vector/gang.h"

/* A scalar that is true only if `condition` is `wanted` in every lane, all of which must be on. It may be false even
 * so, if the lanes' values wrap. NULL if the condition is not of that kind. */
Value guards_hold(Gang *gang, Value condition, bool wanted);

#endif
