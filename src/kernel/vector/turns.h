/* turns.h: loops whose every trip takes a tile of memory, in short pieces that are dealt round the block's gangs.
 *
 * A gang that ran such a loop to its end would take its few pieces out of each tile, and the next gang would go over
 * all the same pages again. So each gives way after a few trips, and the block moves through memory once. */
#ifndef WARPCC_TURNS_H
#define WARPCC_TURNS_H

#include "kernel/vector/gang.h"

/* The trips that a gang should make in one turn, or 0 if it should keep going. */
unsigned turns_trips(Gang *gang, const Node *loop);

#endif
