/* cost.h: what the analysis of a kernel says about its accesses and values. These are estimates: any answer is correct.
 */
#ifndef WARPCC_COST_H
#define WARPCC_COST_H

#include "kernel/vector/analysis.h"

/* Whether much of the work is on 8- or 16-bit values that lie side by side, which longer vectors would do at once. */
bool cost_is_in_narrow_types(Analysis *analysis);
/* Whether each lane's data, or the way that it has taken, decides `value`. */
bool cost_follows_data(Analysis *analysis, Value value);
/* The bytes from one lane's address to the next's; 0 if they are not known. */
int64_t cost_lane_step(Analysis *analysis, Value access);
/* Whether those are more than so many elements. */
bool cost_steps_over(Analysis *analysis, Value access, int64_t elements);
/* Whether the lanes of an access are far apart. */
bool cost_is_scattered(Analysis *analysis, Value access);
/* A measure of the time spent on such accesses; 0 if there are none. */
unsigned cost_of_scattering(Analysis *analysis);
/* Whether `value` is a counter of the loop, before or after its step. */
bool cost_counts_trips(const Node *loop, Value value);
/* The bytes by which each trip of the loop around `access` moves it; 0 if they are not known. */
int64_t cost_trip_step(Ir *ir, const Flow *flow, Value access);
/* Whether each trip accesses the element after the last trip's. */
bool cost_walks_a_row(Ir *ir, const Flow *flow, Value access);
/* How often a node is taken to run. */
unsigned cost_trips(const Node *node);

#endif
