#include "runtime/engine/sums.h"

#include "runtime/engine/runner.h"

enum { FIRST_SLOT_COUNT = 1 << 13, SLOT_COUNT = 1 << 18, ADDITIONS_TO_JUDGE = 1 << 11 };

typedef struct {
    uint32_t *address;
    uint32_t amount;
} Slot;

/* An address has one slot, and drives out any other that it finds there. */
struct SumTable {
    Slot slots[SLOT_COUNT];
    uint32_t used[SLOT_COUNT];
};

static size_t mapped_bytes(void) { return round_up(sizeof(struct SumTable), OS_PAGE_BYTES); }

static void claim(Sums *sums, Slot *slot, uint32_t *address)
{
    /* A wild address faults now, while its block is still running. */
    (void)*(volatile uint32_t *)address; /* NOLINT(clang-analyzer-core.NullDereference) */
    if (slot->address) {
        __atomic_fetch_add(slot->address, slot->amount, __ATOMIC_RELAXED);
        sums->evictions++;
        sums->lowest = sums->lowest && sums->lowest < (uintptr_t)address ? sums->lowest : (uintptr_t)address;
        sums->highest = (uintptr_t)most(sums->highest, (uintptr_t)address);
    } else {
        sums->table->used[sums->used_count++] = (uint32_t)(slot - sums->table->slots);
    }
    *slot = (Slot){address};
}

/* Using all the slots pays only in a long launch, so first two additions for each address are made at once. */
static void judge(Sums *sums)
{
    uint64_t span = (sums->highest - sums->lowest) / sizeof(uint32_t);
    if (span >= SLOT_COUNT && sums->evictions > sums->additions / 4 * 3) {
        sums->refusals = UINT64_MAX;
    } else if (span < SLOT_COUNT && sums->evictions > sums->additions / 4 && !sums->uses_all_slots) {
        sums->refusals = 2 * span * sums->calls / sums->additions;
        sums->uses_all_slots = true;
    }
    sums->calls = sums->additions = sums->evictions = 0;
}

void __warpcc_add_later(uint32_t *const *addresses, const uint32_t *amounts, uint32_t count)
{
    Sums *sums = &this_runner->sums;
    if (__builtin_expect(!sums->table, 0)) {
        runner_probe_stack();
        if (!(sums->table = (struct SumTable *)os_map(mapped_bytes(), OS_MEMORY_SPARSE)))
            runner_fail_for_memory();
    }
    Slot *slots = sums->table->slots;
    size_t mask = (sums->uses_all_slots ? SLOT_COUNT : FIRST_SLOT_COUNT) - 1;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *address = addresses[i];
        if (!amounts[i])
            continue;
        Slot *slot = &slots[(uintptr_t)address / sizeof *address & mask];
        if (__builtin_expect(slot->address != address || !address, 0))
            claim(sums, slot, address);
        slot->amount += amounts[i];
    }
    sums->calls++;
    if ((sums->additions += count) >= ADDITIONS_TO_JUDGE)
        judge(sums);
}

uint32_t __warpcc_takes_sums(void)
{
    Sums *sums = &this_runner->sums;
    sums->refusals -= sums->refusals > 0;
    return !sums->refusals;
}

void sums_settle(Sums *sums)
{
    /* Many sums go quicker in the order of their addresses. Runners that end together start at different ones. */
    bool in_order = sums->used_count > SLOT_COUNT / 8;
    uint32_t first = in_order ? claims_home() * (SLOT_COUNT / 8 * 5 + 64) : 0;
    for (uint32_t i = 0, count = in_order ? SLOT_COUNT : sums->used_count; i < count; i++) {
        Slot *slot = &sums->table->slots[in_order ? (first + i) % SLOT_COUNT : sums->table->used[i]];
        if (slot->address)
            __atomic_fetch_add(slot->address, slot->amount, __ATOMIC_RELAXED);
        slot->address = NULL;
    }
    *sums = (Sums){sums->table};
}

void sums_discard(Sums *sums)
{
    for (uint32_t i = 0; i < sums->used_count; i++)
        sums->table->slots[sums->table->used[i]].address = NULL;
    *sums = (Sums){sums->table};
}

void sums_destroy(Sums *sums) { os_unmap((char *)sums->table, mapped_bytes()); }
