#include "support/list.h"

#include <string.h>

void *list_reserve(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 4;
    void *grown = arena_alloc(arena, *capacity * item_size);
    return count ? memcpy(grown, items, count * item_size) : grown;
}
