/* records.h: gathers and scatters whose lanes each want several neighbouring elements.
 *
 * Fetching each lane's short record whole and transposing costs about as much as one gather, whatever the number of
 * fields. The fields may be several loads (a struct, or an unrolled walk along a row) or the parts of one access (a
 * walk down the columns of a tile). */
#ifndef WARPCC_RECORDS_H
#define WARPCC_RECORDS_H

#include "kernel/vector/gang.h"

/* Each returns false, having written nothing, if the access does not have that form. */

/* Also defines the later loads of the block that it serves. */
bool records_load_with_later(Gang *gang, Value load);
/* Puts a load's parts in `results`. */
bool records_across_parts(Gang *gang, Value access, Value *results);

#endif
