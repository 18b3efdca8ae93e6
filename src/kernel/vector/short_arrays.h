/* short_arrays.h: local arrays of a few elements, which each lane indexes in its own way.
 * Each element is one vector for all lanes, so choosing among those vectors beats a gather or a scatter. */
#ifndef WARPCC_SHORT_ARRAYS_H
#define WARPCC_SHORT_ARRAYS_H

#include "kernel/vector/gang.h"

/* Puts a load's parts in `results`. Returns false, having written nothing, for an access to anything else. */
bool short_arrays_access(Gang *gang, Value access, Value *results);

#endif
