#include "runtime/engine/sums.h"

#include "runtime/engine/runner.h"

/* After so many in a row, the table is taken to be far larger than the slots. */
enum { MAX_POOR_CALLS = 32 };

void __warpcc_add_later(uint32_t *const *addresses, const uint32_t *amounts, uint32_t count)
{
    Sums *sums = &this_runner->sums;
    uint32_t evictions = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *address = addresses[i];
        if (!amounts[i])
            continue;
        size_t slot = (uintptr_t)address / sizeof *address % SUM_SLOTS;
        if (__builtin_expect(sums->slots[slot].address != address || !address, 0)) {
            /* A wild address faults now, while its block is still running. */
            (void)*(volatile uint32_t *)address; /* NOLINT(clang-analyzer-core.NullDereference) */
            if (sums->slots[slot].address) {
                __atomic_fetch_add(sums->slots[slot].address, sums->slots[slot].amount, __ATOMIC_RELAXED);
                evictions++;
            } else {
                sums->used[sums->used_count++] = (uint16_t)slot;
            }
            sums->slots[slot].address = address;
            sums->slots[slot].amount = 0;
        }
        sums->slots[slot].amount += amounts[i];
    }
    sums->poor_calls = 4 * evictions > 3 * count ? sums->poor_calls + 1 : 0;
}

uint32_t __warpcc_takes_sums(void) { return this_runner->sums.poor_calls < MAX_POOR_CALLS; }

void sums_settle(Sums *sums)
{
    for (uint32_t i = 0; i < sums->used_count; i++)
        __atomic_fetch_add(sums->slots[sums->used[i]].address, sums->slots[sums->used[i]].amount, __ATOMIC_RELAXED);
    sums_discard(sums);
}

void sums_discard(Sums *sums)
{
    sums->poor_calls = 0;
    while (sums->used_count)
        sums->slots[sums->used[--sums->used_count]].address = NULL;
}
