/* map.h: a hash table from addresses to addresses, in an arena. It has no iteration, whose order would vary by run. */
#ifndef WARPCC_MAP_H
#define WARPCC_MAP_H

#include "support/arena.h"

#include <stdbool.h>

typedef struct MapSlot MapSlot;

/* Starts as `(Map){.arena = arena}`. */
typedef struct {
    Arena *arena;
    MapSlot *slots;
    size_t count, capacity;
} Map;

/* NULL if `key` is absent. */
void *map_get(const Map *map, const void *key);
void map_put(Map *map, const void *key, void *value);
/* Uses the map as a set. Returns whether `key` is new. */
bool map_add(Map *map, const void *key);

#endif
