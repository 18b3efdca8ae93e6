/* hazards.h: what keeps a prepared kernel from running in lockstep.
 *
 * A gang runs the arms of a branch one after the other and holds lanes back until the others catch up. That is one of
 * the orders a GPU may choose, unless the lanes that run are waiting for lanes that are held. */
#ifndef WARPCC_HAZARDS_H
#define WARPCC_HAZARDS_H

#include "kernel/vector/analysis.h"
#include "kernel/vector/variant.h"

Obstacle hazards_in_types(Compilation *c, Value function);
/* Adds to the set `waiting` the loops in which a gang must let other gangs and blocks run. */
Obstacle hazards_in_control(Compilation *c, const Effects *effects, Analysis *analysis, Map *waiting);

/* The part of that which concerns the loops in `level` that wait for memory to change. */
Obstacle hazards_in_waits(Compilation *c, const Effects *effects, Analysis *analysis, const Node *level, Map *waiting);
bool has_barrier_on_every_trip(const Analysis *analysis, const Node *loop);

#endif
