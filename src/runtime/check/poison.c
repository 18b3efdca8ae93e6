#include "runtime/check/poison.h"

_Atomic uint64_t poison_unchecked_runs;

static const union {
    uint32_t word;
    char bytes[CELL_BYTES];
} poison = {WARPCC_POISON};

void poison_fill(char *start, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof poison)
        memcpy(start + at, &poison, sizeof poison);
}

void poison_region(Region *region)
{
    poison_fill(region->start, region->size);
    region->is_poisoned = true;
    region->unchecked_runs = poison_unchecked_runs;
}

/* Unchecked code, such as a generator of random bits, may by chance write the word itself, but hardly twice running. */
static bool may_be_chance(const Region *region, const char *word)
{
    if (region->unchecked_runs == poison_unchecked_runs || region_is_shared(region) || region->size <= CELL_BYTES)
        return false;
    const char *before = word - CELL_BYTES, *after = word + CELL_BYTES;
    return !(region_holds(region, before, 1) && is_poison(before)) &&
           !(region_holds(region, after, 1) && is_poison(after));
}

unsigned poison_unwritten(Region *region, const char *word)
{
    if (!region->is_poisoned)
        return 0;
    unsigned state = cell_state(region_cell(region, word));
    if (state & STATE_UNDEFINED)
        return RECORD_BYTES;
    unsigned unknown = ~state & RECORD_BYTES;
    for (int i = 0; i < CELL_BYTES; i++)
        if (unknown >> i & 1 && word[i] != poison.bytes[i])
            return 0;
    return unknown && !may_be_chance(region, word) ? unknown : 0;
}

void poison_mark_written(Cell *cell, unsigned bytes)
{
    unsigned state = cell_state(cell);
    if (bytes == RECORD_BYTES || state & STATE_UNDEFINED)
        cell_set_state(cell, (uint16_t)bytes);
    else if (bytes & ~state)
        cell->state |= (uint16_t)bytes;
}

void poison_mark_unwritten(Cell *cell, unsigned bytes)
{
    if (cell_state(cell) & STATE_UNDEFINED)
        cell_set_state(cell, 0);
    else
        cell->state &= (uint16_t)~bytes;
}

/* Marks the words at the ends that are written only in part. The others tell by their values. */
static void mark_ends(Region *region, char *to, size_t size)
{
    char *words[] = {word_of(to), word_of(to + size - 1)};
    for (int i = 0; i < 2; i++) {
        unsigned bytes = bytes_within(words[i], to, to + size);
        if (bytes != RECORD_BYTES)
            poison_mark_written(region_cell(region, words[i]), bytes);
    }
}

/* Returns the offset of the next word from `at` on that holds poison, or `size`. */
static size_t next_poison(const char *start, size_t at, size_t size)
{
    enum { STRIDE = 256 };
    for (; at + STRIDE <= size; at += STRIDE) {
        unsigned found = 0;
        for (size_t i = 0; i < STRIDE; i += CELL_BYTES)
            found |= is_poison(start + at + i);
        if (found)
            break;
    }
    for (; at + CELL_BYTES <= size; at += CELL_BYTES)
        if (is_poison(start + at))
            return at;
    return size;
}

void poison_copy(Region *region, char *to, Region *source, const char *from, size_t size)
{
    if (!region->is_poisoned)
        return;
    mark_ends(region, to, size);
    for (size_t at = next_poison(from, -(uintptr_t)to % CELL_BYTES, size); at < size;) {
        Cell *cell = region_cell(region, to + at);
        uint16_t state = source && poison_unwritten(source, word_of(from + at)) ? 0 : RECORD_BYTES;
        if (cell_state(cell) != state)
            cell_set_state(cell, state);
        at += CELL_BYTES;
        if (at + CELL_BYTES > size || !is_poison(from + at))
            at = next_poison(from, at, size);
    }
}

const char *poison_find_hole(Region *region, const char *start, size_t size)
{
    enum { LEAST_HOLE_BYTES = 16 };
    for (size_t at = -(uintptr_t)start % CELL_BYTES;
         region->is_poisoned && (at = next_poison(start, at, size)) < size;) {
        size_t first = at;
        while (at + CELL_BYTES <= size && at - first < LEAST_HOLE_BYTES && poison_unwritten(region, start + at))
            at += CELL_BYTES;
        if (at - first == LEAST_HOLE_BYTES || at - first == size)
            return start + first;
        at += CELL_BYTES;
    }
    return NULL;
}

void poison_set(Region *region, char *to, uint32_t pattern, size_t size)
{
    if (!region->is_poisoned)
        return;
    mark_ends(region, to, size);
    for (size_t at = 0; pattern == WARPCC_POISON && at < size; at += CELL_BYTES)
        cell_set_state(region_cell(region, to + at), RECORD_BYTES);
}
