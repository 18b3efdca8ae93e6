/* waits.h: telling a loop that waits for another thread from one that only works with shared data. */
#ifndef WARPCC_WAITS_H
#define WARPCC_WAITS_H

#include "kernel/ir/flow.h"
#include "kernel/lower/effects.h"

/* The effects of everything in a block node, or in a loop. */
unsigned node_effects(const Effects *effects, const Node *node);

/* The accesses whose results may keep `loop` going until another thread acts. Retrying a lock-free update, probing a
 * hash table and drawing from a counter are not waits: each trip gets somewhere. */
ValueList loop_waits_on(Arena *arena, const Flow *flow, const Effects *effects, const Node *loop);

#endif
