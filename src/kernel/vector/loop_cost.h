/* loop_cost.h: what a kernel's innermost loops spend their time on, and so how best to run them. These are estimates:
 * any answer is correct. */
#ifndef WARPCC_LOOP_COST_H
#define WARPCC_LOOP_COST_H

#include "kernel/vector/analysis.h"

enum { GATHER_COST = 12 }; /* in vector instructions */

typedef struct {
    unsigned instructions, gathers, row_walks;
    unsigned writes, scatters, written_rows;
    unsigned vectors;   /* accesses whose lanes are near each other */
    unsigned divisions; /* by an integer that is not a constant */
    bool carries_floats, has_long_values;
    bool branches_by_data; /* a few lanes may keep the rest waiting */
} LoopCost;

NodeList loop_cost_innermost(Analysis *analysis);
LoopCost loop_cost_of(Analysis *analysis, const Node *loop);
bool loop_cost_is_mostly_scattering(const LoopCost *cost);
/* Whether an innermost loop spends its time on rows of uneven length or on scatters, which scalar code does faster. */
bool loop_cost_suits_one_lane(Analysis *analysis, const Node *loop);
/* Whether each lane counts to a bound of its own, read from memory, so that a few may run far longer than the rest. */
bool loop_cost_is_bounded_by_data(Analysis *analysis, const Node *loop);
/* Whether vectors could well run along the trips of an innermost loop, and have little to gain across its lanes. */
bool loop_cost_suits_own_vectors(Analysis *analysis, const Node *loop);
/* Whether some loop over memory is the same in all lanes, as where one thread of a block sums or copies for the rest.
 */
bool loop_cost_has_uniform_walk(Analysis *analysis);
/* Marks for unrolling each loop in which every lane walks along a row of its own, so that its gathers and scatters
 * become accesses to records, unless it is in one of the loops that are `spared`. Returns whether there is any. */
bool loop_cost_mark_row_walks(Analysis *analysis, const Map *spared, bool may_write);

#endif
