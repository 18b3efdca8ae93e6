/* plan.h: chooses the variants of a kernel: for which block sizes, and how wide and what shape their gangs are. */
#ifndef WARPCC_PLAN_H
#define WARPCC_PLAN_H

#include "kernel/vector/variant.h"

/* What a kernel needs of its gangs. */
typedef enum {
    GANG_FREE, /* nothing ties a thread to its block, so a gang may span several */
    GANG_IN_BLOCK,
    GANG_WHOLE_WARPS, /* it counts on lockstep */
    GANG_ONE_WARP,    /* its warps act as units */
} GangRule;

/* The blocks that a variant is for. */
typedef struct {
    WarpccDim size;        /* as in Geometry */
    unsigned fastest_axis; /* as in Geometry */
    bool has_whole_rows;   /* the width is a multiple of the warp's */
    Value leftovers;       /* as in Geometry; if set, gangs span blocks */
} Blocks;

typedef LIST(Blocks) BlocksList;

GangRule plan_rule(const Effects *effects, const Kernel *kernel, Value flat);
/* Whether the file has few enough kernels to spend build time on variants that seldom matter. */
bool plan_affords_extras(const Compilation *c);
/* Whether launches that are out of sight need a variant that assumes nothing of them. */
bool plan_wants_spare(const Compilation *c, const Kernel *kernel);
/* In the order in which a launch should try them. */
BlocksList plan_blocks(Compilation *c, const Kernel *kernel, Value flat, GangRule rule);
/* With shorter vectors, if gangs are held to blocks that would leave half of each empty. */
const Cpu *plan_cpu(const Cpu *cpu, Blocks blocks, GangRule rule);
/* Whether vectors may run along y or z instead. */
bool plan_may_transpose(Blocks blocks, GangRule rule, unsigned axis);
/* Whether each vector would lie along one row of a block. */
bool plan_fills_rows(const Cpu *cpu, Blocks blocks);
/* Gangs of about `lanes` lanes, as far as the rule and the blocks allow. */
Geometry plan_geometry(const Cpu *cpu, Blocks blocks, GangRule rule, unsigned lanes);

#endif
