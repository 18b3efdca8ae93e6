/* float_sums.h: atomic additions of floats that nobody looks at before the kernel ends.
 *
 * Unlike integers (sums.h), they cannot be summed on the side, since that would round differently. Instead the amounts
 * for one address wait in a list, and one locked operation then adds them one after another. */
#ifndef WARPCC_RUNTIME_FLOAT_SUMS_H
#define WARPCC_RUNTIME_FLOAT_SUMS_H

#include <stdbool.h>
#include <stdint.h>

enum { FLOAT_SUM_SLOTS = 2048, FLOAT_SUM_BYTES = 112 };

typedef struct {
    void *address;
    uint32_t count, size;
    union {
        float floats[FLOAT_SUM_BYTES / sizeof(float)];
        double doubles[FLOAT_SUM_BYTES / sizeof(double)];
    };
} FloatSum;

/* All zeros is empty. */
typedef struct {
    FloatSum slots[FLOAT_SUM_SLOTS];
    uint16_t used[FLOAT_SUM_SLOTS];
    uint32_t used_count;
    uint32_t misses;
    bool is_given_up; /* for the rest of the launch, so that no addition overtakes an earlier one of its thread */
} FloatSums;

/* Makes the additions, and leaves `sums` empty. */
void float_sums_settle(FloatSums *sums);
void float_sums_discard(FloatSums *sums);

#endif
