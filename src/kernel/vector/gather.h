/* gather.h: the last resort for an access, in which each lane goes to memory by itself. */
#ifndef WARPCC_GATHER_H
#define WARPCC_GATHER_H

#include "kernel/vector/gang.h"

/* Writes a part of a load or store, and returns what a load gives. */
Value gather_access(Gang *gang, Value access, unsigned part);
/* Reads an `element`, of 4 or 8 bytes, from `offset` bytes beyond the address of each lane of a part of `load`. */
Value gather_words(Gang *gang, Value load, unsigned part, Type element, int64_t offset);
/* Writes all parts of a store. Of several lanes with one address, the last one's value stays. */
void scatter_gang(Gang *gang, Value store);

#endif
