/* nearby.h: gathers whose lanes all read from a stretch of memory that a few registers can hold.
 *
 * Loading the stretch whole and permuting it is several times quicker than a gather. It reads elements that no lane
 * names, but only from the same variable, or from a page that some lane reads. */
#ifndef WARPCC_NEARBY_H
#define WARPCC_NEARBY_H

#include "kernel/vector/gang.h"

typedef Value Gather(Gang *gang, Value load, unsigned part);

/* Whether `load` reads a table that is known to be small: a short array, or any through an index of a few bits. */
bool nearby_is_table(Gang *gang, Value load);
/* A part of `load`, by permutes wherever that is worth a try and turns out possible, else by `gather`. */
Value nearby_load(Gang *gang, Value load, unsigned part, Gather *gather);

#endif
