/* cost.h: what the analysis of a kernel says about how best to run it. These are estimates: any answer is correct. */
#ifndef WARPCC_COST_H
#define WARPCC_COST_H

#include "kernel/host/machine.h"
#include "kernel/vector/analysis.h"

typedef struct {
    unsigned lanes[WARPCC_MAX_RIVALS];
    unsigned count;
} Widths;

/* How many lanes a gang should have: several vectors' worth, or 1 where vectors would only slow the kernel down.
 * Where only the data can tell, other widths that may win follow the likeliest. Blocks of one thread are likely to be
 * few, and so to leave lanes empty. */
Widths cost_widths(Analysis *analysis, const Cpu *cpu, bool has_lone_threads);
/* Whether much of the work is on 8- or 16-bit values that lie side by side, which longer vectors would do at once. */
bool cost_is_in_narrow_types(Analysis *analysis);
/* Whether the lanes of an access are far apart. */
bool cost_is_scattered(Analysis *analysis, Value access);
/* A measure of the time spent on such accesses; 0 if there are none. */
unsigned cost_of_scattering(Analysis *analysis);
/* Marks for unrolling each loop in which every lane walks along a row of its own, so that its gathers and scatters
 * become accesses to records. Returns whether there is any. */
bool cost_mark_row_walks(Analysis *analysis, bool may_write);
/* Whether each trip of the loop around `access` accesses the element after the last trip's. */
bool cost_walks_a_row(Ir *ir, const Flow *flow, Value access);
/* How often a node is taken to run. */
unsigned cost_trips(const Node *node);

#endif
