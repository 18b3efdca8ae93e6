/* slots.h: places in a gang's frame for the values that live across its stops.
 *
 * Values that never need their place at the same time share one, so that a block's frames stay in the cache. */
#ifndef WARPCC_SLOTS_H
#define WARPCC_SLOTS_H

#include "kernel/ir/build.h"
#include "support/map.h"

typedef LIST(Block) BlockList;

typedef struct {
    Arena *arena;
    uint64_t frame_bytes; /* taken so far */
    LIST(struct Slot *) slots;
} Slots;

/* The offset of a place that is written in the first of `blocks`, and must keep its value through all of them. */
uint64_t slots_take(Slots *slots, uint64_t bytes, unsigned alignment, const BlockList *blocks);

#endif
