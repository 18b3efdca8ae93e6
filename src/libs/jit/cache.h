/* cache.h: results of run-time compilation, kept in a folder that is the user's alone.
 *
 * An entry is one file that holds its whole key, so no two keys are ever confused. It gets its name only once it is
 * whole, so processes need no lock. One that is damaged counts as absent. Any failure is merely a miss. */
#ifndef WARPCC_JIT_CACHE_H
#define WARPCC_JIT_CACHE_H

#include "support/bytes.h"

/* NULL if there is to be no cache. */
const char *cache_folder(Arena *arena);
bool cache_find(Arena *arena, Bytes key, Bytes *values, size_t count);
/* Makes room by removing the entries that were used longest ago. */
void cache_store(Arena *arena, Bytes key, const Bytes *values, size_t count);

/* Joins parts so that no other parts give the same bytes. */
Bytes cache_pack(Arena *arena, const Bytes *parts, size_t count);

#endif
