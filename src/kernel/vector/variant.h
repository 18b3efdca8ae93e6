/* variant.h: a kernel specialised for one way of covering a block with gangs, still as code for one thread. */
#ifndef WARPCC_VARIANT_H
#define WARPCC_VARIANT_H

#include "kernel/host/machine.h"
#include "kernel/lower/effects.h"

enum { LINE_BYTES = 64, PAGE_BYTES = 4096 /* at least */ };

/* Which threads a gang holds. */
typedef struct {
    WarpccDim size; /* of the block; 0 for an axis that only the launch tells */
    uint32_t width_multiple;
    /* A box of threads, x fastest, repeated along each axis. With `in_rank_order` it is {lanes, 1, 1} and counts
     * threads by rank, as warps do. Where a gang sticks out of the block, its lanes are off. */
    WarpccDim tile;
    bool in_rank_order;
    const Cpu *cpu;
    /* The tile is repeated in 2 to the power of this many neighbouring blocks, whose rows then lie side by side. */
    unsigned span_bits;
    unsigned fastest_axis; /* along which lanes count first; x takes its place in the order */
    /* If set, the entry of another variant, which gets the last blocks of a run if they are too few to fill a span. */
    Value leftovers;
} Geometry;

static inline unsigned geometry_lanes(const Geometry *g) { return g->tile.x * g->tile.y * g->tile.z << g->span_bits; }

/* The parameters of a prepared function. All but the lane are uniform. */
enum {
    PREPARED_PARAMS,
    PREPARED_LOCALS, /* the gang's room for local arrays */
    PREPARED_BLOCK_X,
    PREPARED_BLOCKS_LEFT, /* to run, counting that one */
    PREPARED_GANG_X,      /* the gang's place in the block, in tiles */
    PREPARED_GANG_Y,
    PREPARED_GANG_Z,
    PREPARED_LANE,
    PREPARED_COUNT,
};

typedef struct {
    Value function;
    uint64_t local_bytes; /* for a whole gang */
    bool needs_int_index; /* as in WarpccVariant */
} Prepared;

/* Why the vector engine leaves a kernel to the thread engine. */
typedef struct {
    const char *reason; /* NULL if it does not */
    Location location;
} Obstacle;

/* A copy of the kernel with the parameters above and all calls inlined, or NULL if there is an obstacle. */
Value variant_flatten(Compilation *c, const Effects *effects, const Kernel *kernel, Obstacle *obstacle);
/* Specialises a copy of a flattened kernel. It has no allocas, switches or memory intrinsics, each address computation
 * has one index, and its loops are simple and closed (LCSSA). */
Prepared variant_prepare(Compilation *c, Value flat, const Geometry *geometry);

/* Gives a function whose branches have changed the prepared form again. */
void variant_tidy(Compilation *c, const Prepared *prepared);
/* Unrolls the loops that ask for it, and keeps the prepared form. */
void variant_unroll(Compilation *c, const Prepared *prepared);

/* How many gangs cover a block along each axis, as constants where the block's size is known. */
void geometry_gang_counts(Ir *ir, const Geometry *geometry, Value counts[3]);
/* The most gangs that any block which fits can need. */
unsigned geometry_max_gangs(const Geometry *geometry, unsigned max_threads);

static inline uint32_t along(WarpccDim dim, unsigned axis) { return axis == 0 ? dim.x : axis == 1 ? dim.y : dim.z; }

#endif
