#ifndef WARPCC_STOPS_H
#define WARPCC_STOPS_H

#include "kernel/lower/effects.h"

/* Turns the primitives at which threads meet into calls of __warpcc_sync, numbered in the order in which a warp should
 * pass them, and adds the stops that keep a warp together in loops and calls. Updates `effects`, and adds to the set
 * `waiting` each function that may wait for another thread. */
void stops_insert(Compilation *c, Effects *effects, const ValueList *functions, Map *waiting);

#endif
