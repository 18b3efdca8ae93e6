#include "support/map.h"

#include <stdint.h>

struct MapSlot {
    const void *key;
    void *value;
};

static MapSlot *find_slot(const Map *map, const void *key)
{
    size_t at = (size_t)((uint64_t)(uintptr_t)key * 0x9e3779b97f4a7c15U >> 32);
    for (;; at++) {
        MapSlot *slot = &map->slots[at & (map->capacity - 1)];
        if (slot->key == key || !slot->key)
            return slot;
    }
}

static void grow(Map *map)
{
    Map old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : 16;
    map->slots = ARENA_ARRAY(map->arena, MapSlot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            *find_slot(map, old.slots[i].key) = old.slots[i];
}

void *map_get(const Map *map, const void *key) { return map->count ? find_slot(map, key)->value : NULL; }

void map_put(Map *map, const void *key, void *value)
{
    if (2 * map->count >= map->capacity)
        grow(map);
    MapSlot *slot = find_slot(map, key);
    map->count += !slot->key;
    *slot = (MapSlot){key, value};
}

bool map_add(Map *map, const void *key)
{
    if (map_get(map, key))
        return false;
    map_put(map, key, map);
    return true;
}
