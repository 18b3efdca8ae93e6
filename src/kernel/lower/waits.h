/* waits.h: telling a loop that waits for another thread from one that only works with shared data. */
#ifndef WARPCC_WAITS_H
#define WARPCC_WAITS_H

#include "kernel/ir/flow.h"
#include "kernel/lower/effects.h"

/* The effects of everything in a block node, or in a loop. */
unsigned node_effects(const Effects *effects, const Node *node);

/* The access whose result may keep `loop` going until another thread acts, or NULL if there is none. Retrying a
 * lock-free update, probing a hash table and drawing from a counter are not waits: each trip gets somewhere. */
Value loop_waits_on(Arena *arena, const Flow *flow, const Effects *effects, const Node *loop);

#endif
