/* sums.h: atomic additions that nobody looks at before the kernel ends, summed by each runner on its own.
 * Cores that count into one small table would otherwise spend their time passing its cache lines back and forth. */
#ifndef WARPCC_RUNTIME_SUMS_H
#define WARPCC_RUNTIME_SUMS_H

#include <stdint.h>

enum { SUM_SLOTS = 8192 };

/* All zeros is empty. An address has one slot, and drives out any other that it finds there. */
typedef struct {
    struct {
        uint32_t *address;
        uint32_t amount;
    } slots[SUM_SLOTS];
    uint16_t used[SUM_SLOTS];
    uint32_t used_count;
    uint32_t poor_calls; /* in a row: most of their additions drove out another */
} Sums;

/* Makes the additions, and leaves `sums` empty. */
void sums_settle(Sums *sums);
void sums_discard(Sums *sums);

#endif
