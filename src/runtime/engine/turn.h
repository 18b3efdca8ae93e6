/* turn.h: of the blocks built with -G, one runs at a time in the whole process. So runs repeat, and there is one thread
 * and one shared memory for a debugger to show. A runner keeps the turn to the end of its launch, unless it waits. */
#ifndef WARPCC_RUNTIME_TURN_H
#define WARPCC_RUNTIME_TURN_H

/* Callers get it in the order in which they ask. */
void turn_take(void);
void turn_give_up(void);

#endif
