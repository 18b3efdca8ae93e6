#include "kernel/vector/slots.h"

typedef struct Slot {
    uint64_t offset, bytes;
    Map written_in, kept_in; /* sets of blocks */
} Slot;

static bool is_free(const Slot *slot, const BlockList *blocks)
{
    if (map_get(&slot->kept_in, blocks->items[0]))
        return false;
    FOR_EACH (block, *blocks)
        if (map_get(&slot->written_in, block))
            return false;
    return true;
}

static Slot *find_slot(Slots *slots, uint64_t bytes, unsigned alignment, const BlockList *blocks)
{
    FOR_EACH (slot, slots->slots)
        if (slot->bytes == bytes && is_free(slot, blocks))
            return slot;
    Slot *slot = ARENA_NEW(slots->arena, Slot);
    *slot = (Slot){align_up(slots->frame_bytes, alignment), bytes, {.arena = slots->arena}, {.arena = slots->arena}};
    slots->frame_bytes = slot->offset + bytes;
    LIST_PUSH(slots->arena, &slots->slots, slot);
    return slot;
}

uint64_t slots_take(Slots *slots, uint64_t bytes, unsigned alignment, const BlockList *blocks)
{
    Slot *slot = find_slot(slots, bytes, alignment, blocks);
    map_add(&slot->written_in, blocks->items[0]);
    FOR_EACH (block, *blocks)
        map_add(&slot->kept_in, block);
    return slot->offset;
}
