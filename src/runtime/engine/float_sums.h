/* float_sums.h: atomic additions of floats that nobody looks at before the kernel ends.
 *
 * Unlike integers (sums.h), they cannot be summed on the side, since that would round differently. Instead each runner
 * lists them by the stripe of memory that they go to. One lock then covers a whole list, whose additions need no locked
 * instruction while no other launch runs (schedule/solitude.h), and mostly find their cache line at hand. */
#ifndef WARPCC_RUNTIME_FLOAT_SUMS_H
#define WARPCC_RUNTIME_FLOAT_SUMS_H

#include "runtime/os/lock.h"

#include <stdbool.h>
#include <stdint.h>

enum { FLOAT_SUM_STRIPES = 32 };

/* All zeros is empty. */
typedef struct {
    struct FloatLists *lists;
    uint32_t counts[2][FLOAT_SUM_STRIPES]; /* of floats, and of doubles */
    bool is_in_use;
    Lock *held; /* so that a fault, as in memory that is only for reading, can give up what it had taken */
    bool is_solitary;
} FloatSums;

/* Makes the additions, and leaves `sums` empty. */
void float_sums_settle(FloatSums *sums);
void float_sums_discard(FloatSums *sums);
void float_sums_destroy(FloatSums *sums);

#endif
