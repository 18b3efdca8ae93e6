/* collisions.h: paces stores whose lanes lie a multiple of a large power of two apart, as in a transpose.
 *
 * Their lines share a few sets of the cache. The CPU fetches the lines of all the stores that it has queued, which then
 * evict each other before they are written. Letting the queue drain after every few makes them two to three times as
 * fast. */
#ifndef WARPCC_COLLISIONS_H
#define WARPCC_COLLISIONS_H

#include "kernel/vector/gang.h"

enum { LANES_BETWEEN_DRAINS = 16 };

/* Whether the lanes of `store` seem to collide, as an i1; NULL if they never do. Any answer is correct. */
Value collisions_test(Gang *gang, Value store);
void collisions_drain_if(Gang *gang, Value condition);
/* Follows the stores of one part. `collides` is the test's answer. */
void collisions_pace(Gang *gang, Value collides, unsigned part);

#endif
