#include "runtime/check/races.h"

#include "runtime/check/findings.h"

#include <string.h>

/* How often to look for a value whose write has been recorded, while its worker may not yet have stored it. */
enum { MAX_LOOKS = 200 };

static bool follows_other_operation(const Access *access, Record other)
{
    if (other >= access->ordered_operation->first && other < access->ordered_operation->end)
        return true;
    Operation *operation = order_find(other);
    if (!operation)
        return true;
    bool precedes = operation_precedes(operation, access->operation);
    if (precedes)
        *access->ordered_operation = (RecordRange){operation->first, operation->end};
    precedes = precedes || operation_has_released(operation, other, access->horizon);
    operation_release(operation);
    return precedes;
}

static inline bool follows(const Access *access, Record other)
{
    if (other < access->settled)
        return true;
    if (records_share(other, access->record, RECORD_BLOCK))
        return !access->thread || thread_follows(access->thread, other);
    if (!operation_made(access->operation, other))
        return follows_other_operation(access, other);
    return access->horizon && operation_has_released(access->operation, other, access->horizon);
}

static bool leaves_unchanged(const Access *access, const char *word, unsigned bytes)
{
    for (int i = 0; i < CELL_BYTES; i++)
        if (bytes >> i & 1 && ((const volatile char *)word)[i] != access->value[word + i - access->address])
            return false;
    return true;
}

static bool repeats_write(const Conflict *race)
{
    const Access *access = race->access;
    unsigned bytes = race->own & race->other & RECORD_BYTES;
    if (!access->value || !(race->own & race->other & RECORD_WRITES) || record_manner(race->other) >= MANNER_ATOMIC)
        return false;
    bool may_be_late = !records_share(race->own, race->other, RECORD_BLOCK);
    for (int looks = 0; !leaves_unchanged(access, race->word, bytes); looks++) {
        if (!may_be_late || looks == MAX_LOOKS || race_is_reported(race))
            return false;
        check_nap();
    }
    return true;
}

static uint64_t bit_of_word(const char *word) { return (uint64_t)1 << hash_of_word(word, 6); }

/* Where many threads store one value and then use it, each reads what it wrote. The writes have had their warning. */
static bool reads_repeated_value(const Conflict *race)
{
    const CheckedThread *thread = race->access->thread;
    return thread && thread->repeated & bit_of_word(race->word) && !(race->own & RECORD_WRITES) &&
           !record_manner(race->other);
}

static bool may_signal(const Access *access)
{
    return !access->thread || access->operation->work.launch.kernel->flags & WARPCC_KERNEL_WAITS;
}

static RaceKind judge(const Conflict *race)
{
    Manner own = record_manner(race->own), other = record_manner(race->other);
    bool is_volatile = own == MANNER_VOLATILE || other == MANNER_VOLATILE;
    bool is_atomic = own >= MANNER_ATOMIC || other >= MANNER_ATOMIC;
    if (own && other && is_atomic) {
        bool is_narrow = own == MANNER_BLOCK_ATOMIC || other == MANNER_BLOCK_ATOMIC;
        return is_narrow && !records_share(race->own, race->other, RECORD_BLOCK) ? RACE_SCOPE : RACE_NONE;
    }
    if (own && other && (may_signal(race->access) || !operation_made(race->access->operation, race->other)))
        return RACE_NONE;
    if (reads_repeated_value(race))
        return RACE_NONE;
    if (repeats_write(race))
        return RACE_SAME_VALUE;
    if (is_volatile && records_share(race->own, race->other, RECORD_WARP))
        return RACE_LOCKSTEP;
    return own && other ? RACE_VOLATILE : RACE_DATA;
}

static bool is_plain_write(Record record) { return (record & (RECORD_WRITES | RECORD_MANNER)) == RECORD_WRITES; }

static bool has_all_bytes(Record own, Record other) { return !(other & ~own & RECORD_BYTES); }

/* `known` has a bit for each slot whose access comes before this one. These return the slot to take, or -1. */

static int slot_for_plain_write(const Access *access, const Record *slots, unsigned known, Record own)
{
    for (int slot = 0; slot < CELL_SLOTS; slot++)
        if (slots[slot] < access->settled || (known >> slot & 1 && has_all_bytes(own, slots[slot])))
            return slot;
    for (int slot = CELL_SLOTS - 1; slot >= 0; slot--)
        if (known >> slot & 1 || !(slots[slot] & RECORD_WRITES))
            return slot;
    return CELL_SLOTS - 1;
}

static int slot_for_other(const Access *access, const Record *slots, unsigned known, Record own)
{
    for (int slot = 1; slot < CELL_SLOTS; slot++) {
        bool is_stronger = slots[slot] & RECORD_WRITES & ~own || is_plain_write(slots[slot]);
        if (slots[slot] < access->settled || (known >> slot & 1 && !is_stronger))
            return slot;
    }
    if (own & RECORD_WRITES && slots[0] < access->settled)
        return 0;
    for (int slot = CELL_SLOTS - 1; slot > 0; slot--)
        if (known >> slot & 1 || own & RECORD_WRITES & ~slots[slot])
            return slot;
    bool is_weaker = slots[2] & RECORD_WRITES & ~own;
    return !is_weaker && is_further(own, slots[1], slots[2]) ? 2 : -1;
}

static void add_record(const Access *access, Cell *cell, const Record *slots, unsigned known, Record own)
{
    int slot = (is_plain_write(own) ? slot_for_plain_write : slot_for_other)(access, slots, known, own);
    for (int same = 0; same < CELL_SLOTS; same++)
        if (records_share(own, slots[same], ~RECORD_BYTES) && cell->sites[same] == access->site_number)
            own |= slots[slot = same];
    if (slot >= 0 && slots[slot] != own)
        cell_put(cell, slot, own, access->site_number);
    for (int other = 0; other < CELL_SLOTS; other++)
        if (other != slot && slots[other] &&
            (slots[other] < access->settled || (is_plain_write(own) && has_all_bytes(own, slots[other]))))
            cell_clear(cell, other);
}

static void check_cell(const Access *access, Cell *cell, const char *word, Record own)
{
    Record slots[CELL_SLOTS];
    unsigned known = 0;
    bool is_repeat = false;
    for (int slot = 0; slot < CELL_SLOTS; slot++) {
        Record other = slots[slot] = atomic_load_explicit(&cell->slots[slot], memory_order_acquire);
        if (follows(access, other)) {
            known |= 1U << slot;
        } else if (other & own & RECORD_BYTES && (other | own) & RECORD_WRITES && !is_repeat) {
            Conflict race = {access, word, own, other, cell->sites[slot]};
            race.kind = judge(&race);
            /* The reads that follow the first of two equal writes cannot tell them apart. */
            is_repeat = race.kind == RACE_SAME_VALUE;
            if (race.kind != RACE_NONE)
                found_race(&race);
            /* The first writer does not know of the others, so its record has to stay. */
            if (is_repeat && access->thread && is_plain_write(own) && has_all_bytes(other, own)) {
                access->thread->repeated |= bit_of_word(word);
                return;
            }
        }
    }
    add_record(access, cell, slots, known, own);
}

static bool is_settled(const Cell *cell, Record settled)
{
    return cell_get(cell, 0) < settled && cell_get(cell, 1) < settled && cell_get(cell, 2) < settled;
}

void races_check(const Access *access)
{
    const char *end = access->address + access->size;
    Cell *cell = region_cell(access->region, access->address);
    int free_slot = !is_plain_write(access->record);
    for (char *word = word_of(access->address); word < end; word += CELL_BYTES, cell++) {
        Record own = access->record | bytes_within(word, access->address, end);
        if (is_settled(cell, access->settled))
            cell_put(cell, free_slot, own, access->site_number);
        else
            check_cell(access, cell, word, own);
    }
}

void races_record_late(const Access *access)
{
    const char *end = access->address + access->size;
    Cell *cell = region_cell(access->region, access->address);
    int slot = access->record & RECORD_WRITES ? 0 : 1;
    for (char *word = word_of(access->address); word < end; word += CELL_BYTES, cell++)
        if (cell_get(cell, slot) < access->record)
            cell_put(cell, slot, access->record | bytes_within(word, access->address, end), 0);
}

void races_observe(Cell *cell, Record reader)
{
    for (int slot = 0; slot < CELL_SLOTS; slot++) {
        Record other = cell_get(cell, slot);
        Manner manner = record_manner(other);
        if (other & RECORD_WRITES && manner && !records_share(other, reader, RECORD_THREAD) &&
            (manner != MANNER_BLOCK_ATOMIC || records_share(other, reader, RECORD_BLOCK)))
            cell_clear(cell, slot);
    }
}
