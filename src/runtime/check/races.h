/* races.h: compares an access with those that its cells remember, and adds it to them. */
#ifndef WARPCC_RUNTIME_RACES_H
#define WARPCC_RUNTIME_RACES_H

#include "runtime/check/threads.h"

typedef struct {
    Operation *operation;
    CheckedThread *thread; /* NULL for the host or a transfer */
    Record record;         /* all but its bytes */
    Record settled;
    uint64_t horizon;
    RecordRange *ordered_operation; /* a cache of its owner's */

    const Site *site;
    uint16_t site_number;
    Region *region;
    char *address;
    size_t size;
    const char *value; /* what a write is about to store; NULL if unknown */
} Access;

/* The part of a record that its site decides. */
static inline Record races_kind_of(const Site *site)
{
    Manner manner = site_has(site, WARPCC_SITE_BLOCK_SCOPE)                  ? MANNER_BLOCK_ATOMIC
                    : site_has(site, WARPCC_SITE_ATOMIC | WARPCC_SITE_PEEKS) ? MANNER_ATOMIC
                    : site_has(site, WARPCC_SITE_VOLATILE)                   ? MANNER_VOLATILE
                                                                             : MANNER_PLAIN;
    return (Record)manner << MANNER_SHIFT | (site_has(site, WARPCC_SITE_WRITES) ? RECORD_WRITES : 0);
}

void races_check(const Access *access);
/* Adds an access that is known to race with nothing older, and leaves newer ones in place. */
void races_record_late(const Access *access);
/* A strong read has seen the strong writes in `cell`, which thus come before whatever its thread does next. */
void races_observe(Cell *cell, Record reader);

/* Whether `a` lies further from `b` than `c` does, among warps and blocks. */
static inline bool is_further(Record a, Record b, Record c)
{
    return ((a ^ b) & RECORD_WARP) > ((c ^ b) & RECORD_WARP);
}

#endif
