/* cost.h: what the analysis of a kernel says about how best to run it. These are estimates: any answer is correct. */
#ifndef WARPCC_COST_H
#define WARPCC_COST_H

#include "kernel/vector/analysis.h"
#include "kernel/vector/variant.h"

typedef struct {
    unsigned lanes[WARPCC_MAX_RIVALS];
    unsigned count;
    bool second_spans_blocks;
} Widths;

/* How many lanes a gang should have: several vectors' worth, or 1 where vectors would only slow the kernel down.
 * Where only the data can tell, other widths that may win follow the likeliest. `geometry` is the analysed one,
 * of four vectors if the blocks have room. */
Widths cost_widths(Analysis *analysis, const Geometry *geometry);
/* Whether much of the work is on 8- or 16-bit values that lie side by side, which longer vectors would do at once. */
bool cost_is_in_narrow_types(Analysis *analysis);
/* Whether an innermost loop spends its time on rows of uneven length or on scatters, which scalar code does faster. */
bool cost_suits_one_lane(Analysis *analysis, const Node *loop);
/* Whether vectors could well run along the trips of an innermost loop, and have little to gain across its lanes. */
bool cost_suits_own_vectors(Analysis *analysis, const Node *loop);
/* Whether some loop over memory is the same in all lanes, as where one thread of a block sums or copies for the rest.
 */
bool cost_has_uniform_walk(Analysis *analysis);
/* Whether each lane's data, or the way that it has taken, decides `value`. */
bool cost_follows_data(Analysis *analysis, Value value);
/* The bytes from one lane's address to the next's; 0 if they are not known. */
int64_t cost_lane_step(Analysis *analysis, Value access);
/* Whether the lanes of an access are far apart. */
bool cost_is_scattered(Analysis *analysis, Value access);
/* A measure of the time spent on such accesses; 0 if there are none. */
unsigned cost_of_scattering(Analysis *analysis);
/* Marks for unrolling each loop in which every lane walks along a row of its own, so that its gathers and scatters
 * become accesses to records, unless it is in one of the loops that are `spared`. Returns whether there is any. */
bool cost_mark_row_walks(Analysis *analysis, const Map *spared, bool may_write);
/* Whether each trip of the loop around `access` accesses the element after the last trip's. */
bool cost_walks_a_row(Ir *ir, const Flow *flow, Value access);
/* How often a node is taken to run. */
unsigned cost_trips(const Node *node);

#endif
