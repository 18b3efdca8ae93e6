/* poison.h: which bytes nothing has written.
 *
 * Fresh memory is filled with one word. Bytes are unwritten while their cell knows of no write and they still hold
 * their part of that word. So whatever a library or an unchecked kernel writes counts as written, and a copy of
 * unwritten bytes stays unwritten, with no help from either. */
#ifndef WARPCC_RUNTIME_POISON_H
#define WARPCC_RUNTIME_POISON_H

#include "runtime/check/regions.h"

#include <string.h>

static inline bool is_poison(const char *word)
{
    uint32_t value;
    memcpy(&value, word, sizeof value);
    return value == WARPCC_POISON;
}

/* How many launches have run that the checker could not follow. */
extern _Atomic uint64_t poison_unchecked_runs;

/* The region starts at a whole word. */
void poison_region(Region *region);
void poison_fill(char *start, size_t size);
/* Returns which bytes of a word are unwritten. */
unsigned poison_unwritten(Region *region, const char *word);
void poison_mark_written(Cell *cell, unsigned bytes);
void poison_mark_unwritten(Cell *cell, unsigned bytes);
/* Before a copy: gives the bytes at `to` the state of those at `from`. Bytes in no `source` are written. */
void poison_copy(Region *region, char *to, Region *source, const char *from, size_t size);
/* The same before a fill. */
void poison_set(Region *region, char *to, uint32_t pattern, size_t size);

/* The start of the first stretch that is unwritten and longer than padding would be, or NULL. */
const char *poison_find_hole(Region *region, const char *start, size_t size);

#endif
