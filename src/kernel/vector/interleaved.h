/* interleaved.h: arrays of small structs, such as float4, in which neighbouring lanes have neighbouring structs.
 * The fields of a part's structs are one stretch of memory, which is accessed whole and sorted by permutes. */
#ifndef WARPCC_INTERLEAVED_H
#define WARPCC_INTERLEAVED_H

#include "kernel/vector/group.h"

/* The group that `access` starts, adopted, or NULL if it has not that form. */
const Group *interleaved_begin(Gang *gang, Value access);
/* Writes the group's accesses, in the place of its lead. */
void interleaved_write(Gang *gang, const Group *group);

#endif
