/* joining.h: how long helpers leave a launch to its first runner.
 *
 * Help moves a launch's data between caches. For a launch of microseconds that may cost more than it gives, or far
 * less, as the cores happen to lie. So now and then a batch of launches gets another delay, and the one under which the
 * program runs fastest is kept. */
#ifndef WARPCC_RUNTIME_JOINING_H
#define WARPCC_RUNTIME_JOINING_H

#include <stdbool.h>
#include <stdint.h>

enum { JOINING_BATCH = 32 }; /* launches */

typedef enum { JOIN_SOON, JOIN_AT_ONCE, JOIN_LATE, JOIN_DELAY_COUNT } JoinDelay;

/* All zeros is the start. */
typedef struct {
    JoinDelay leader, challenger;
    bool is_trial;
    uint32_t wins;           /* the trials in a row that the challenger has won */
    uint32_t rest, rested;   /* batches between trials */
    uint64_t since, to_beat; /* when this batch began, and what the leader took before the last trial */
} Joining;

/* Called with the clock at the end of each batch. Returns the delay for the next. */
JoinDelay joining_next_batch(Joining *joining, uint64_t now);

#endif
