/* stride.h: guesses how addresses run where their shape cannot tell, as through a clamp, a remainder or a wrap.
 * A guess is only ever tested while the program runs, never trusted. */
#ifndef WARPCC_STRIDE_H
#define WARPCC_STRIDE_H

#include "kernel/vector/gang.h"

/* The likely difference in `value` between neighbouring lanes. */
bool stride_guess(Gang *gang, Value value, int64_t *stride);
/* The lanes of a part whose `address` is not `stride` bytes a lane from that of the part's first, which goes to
 * `first`. */
Value stride_misses(Gang *gang, Value address, unsigned part, int64_t stride, Value *first);

#endif
