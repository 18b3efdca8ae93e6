/* effects.h: what running a function, or one instruction, can involve. An indirect call may reach any function whose
 * address is taken. */
#ifndef WARPCC_EFFECTS_H
#define WARPCC_EFFECTS_H

#include "kernel/compilation.h"

typedef enum {
    EFFECT_BARRIER = 1 << 0,
    EFFECT_WARP_MEETING = 1 << 1, /* a shuffle, vote or __syncwarp: its mask says whom it waits for */
    EFFECT_LOCKSTEP = 1 << 2,     /* relies on the warp's lanes being at the same place */
    EFFECT_POLL = 1 << 3,         /* sees what other threads write as they write it */
    EFFECT_FENCE = 1 << 4,
    EFFECT_CONTEXT = 1 << 5, /* needs to know which thread or block it is */
    EFFECT_DOUBLE = 1 << 6,  /* computes in double precision */
    EFFECT_SHARED = 1 << 7,  /* names the block's shared memory */
    EFFECT_SYNC = EFFECT_BARRIER | EFFECT_WARP_MEETING | EFFECT_LOCKSTEP,
} Effect;

typedef struct Effects Effects;

Effects *effects_analyze(Compilation *c);
/* `value` is an instruction, or a function that existed at the analysis. */
unsigned effects_of(const Effects *effects, Value value);
/* Records that `function`, and so its callers, have gained effects. */
void effects_add(Effects *effects, Value function, unsigned gained);
/* `function` and all the defined functions that it can come to call. */
ValueList effects_reach(const Effects *effects, Value function);

#endif
