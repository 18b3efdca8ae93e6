/* records.h: gathers and scatters whose lanes each want several neighbouring elements.
 *
 * Fetching each lane's short record whole and transposing costs about as much as one gather, whatever the number of
 * fields. The fields may be several accesses (a struct, or an unrolled walk along a row) or the parts of one access (a
 * walk down the columns of a tile). */
#ifndef WARPCC_RECORDS_H
#define WARPCC_RECORDS_H

#include "kernel/vector/group.h"

/* Writes a group of stores that records_begin has adopted. */
void records_store(Gang *gang, const Group *group);

/* Each of these returns false, having written nothing, if the access does not have that form. */

/* Joins it with later accesses of the block. Loads are written now, and stores at the last of them. */
bool records_begin(Gang *gang, Value access);
/* Puts a load's parts in `results`. */
bool records_across_parts(Gang *gang, Value access, Value *results);

#endif
