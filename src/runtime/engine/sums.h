/* sums.h: atomic additions that nobody looks at before the kernel ends, summed by each runner on its own.
 * Cores that count into one table would otherwise spend their time passing its cache lines back and forth. */
#ifndef WARPCC_RUNTIME_SUMS_H
#define WARPCC_RUNTIME_SUMS_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros is empty. */
typedef struct {
    struct SumTable *table;
    uint32_t used_count;
    uint32_t calls, additions, evictions; /* since they were last judged */
    uintptr_t lowest, highest;            /* of the addresses that have driven out others, or 0 */
    uint64_t refusals;                    /* how many more calls are to make their additions at once */
    bool uses_all_slots;
} Sums;

/* Makes the additions, and leaves `sums` empty. */
void sums_settle(Sums *sums);
void sums_discard(Sums *sums);
void sums_destroy(Sums *sums);

#endif
