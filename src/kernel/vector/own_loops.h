/* own_loops.h: with one lane, or lanes that all do the same, the vectors are free for the trips of a thread's own
 * loops. */
#ifndef WARPCC_OWN_LOOPS_H
#define WARPCC_OWN_LOOPS_H

#include "kernel/host/machine.h"

void own_loops_vectorise(Compilation *c, Value function, const Cpu *cpu, bool has_one_lane);

#endif
