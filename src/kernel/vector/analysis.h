/* analysis.h: what the lanes of a gang have in common in one per-thread function: the shape of each value, and where
 * control flow parts them and brings them together. Each depends on the other, so they are found together. */
#ifndef WARPCC_ANALYSIS_H
#define WARPCC_ANALYSIS_H

#include "kernel/ir/build.h"
#include "kernel/ir/flow.h"
#include "kernel/vector/shape.h"

typedef struct {
    bool parts_lanes; /* its lanes may go on to different blocks */
    bool is_partial;  /* it may get some but not all of the lanes that its dominator had */
    bool joins_lanes; /* lanes may arrive by different edges */
    bool sheds_lanes; /* a loop that lanes may leave on different trips */
    Node *departure;  /* the target of its edge, if any, that departures.h describes */
} Divergence;

typedef struct {
    Ir *ir;
    Shapes *shapes;
    Flow *flow;
    Divergence *divergence; /* by node id */
    Map shape_of;
} Analysis;

/* `function` is as variant_prepare leaves it; `lane` is its one parameter that is not uniform. */
Analysis *analysis_run(Ir *ir, Shapes *shapes, Value function, Value lane);
const Shape *analysis_shape(Analysis *analysis, Value value);
static inline const Divergence *analysis_node(const Analysis *analysis, const Node *node)
{
    return &analysis->divergence[node->id];
}
static inline bool differs_within_parts(Analysis *analysis, Value value)
{
    return analysis_shape(analysis, value)->classes_in_a_part > shapes_few_classes(analysis->shapes);
}
/* Whether each lane needs its own value of `phi`, written as that lane arrives. */
bool analysis_blends(const Analysis *analysis, Value phi);
/* The innermost node around or above `node` that may run with fewer lanes than the one above it, or NULL. */
const Node *analysis_narrowing(const Analysis *analysis, const Node *node);

/* An `or` of disjoint bits is an addition, and stays one in lanes that are off. */
LLVMOpcode arithmetic_opcode(Value instruction);
bool is_division(LLVMOpcode opcode);
bool has_no_signed_wrap(Value instruction);
bool is_extension(Value instruction);
bool is_sign_extension(Value instruction);
/* If `extension` widens a 32-bit index that is only used to index arrays, the least element size; else 0.
 * Such an index lies inside its array, which tells that it is far from wrapping unless the array is huge. */
uint64_t indexed_element_size(Ir *ir, Value extension);
/* Whether it is of the kinds that addresses are computed with. */
bool is_address_step(Value value);
/* Whether the result depends on the operands alone. */
bool is_pure(Value instruction);
bool is_vector_intrinsic(Value call);
/* A call that tells all lanes the same thing, or that one lane may make for all. */
bool is_gang_wide_call(Value call);

#endif
