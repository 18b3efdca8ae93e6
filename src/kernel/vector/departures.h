/* departures.h: the edges by which threads set off to end while others go on to a barrier.
 *
 * A barrier waits until such threads have exited, so it makes their last writes visible. Lanes that take one of these
 * edges are therefore run to their end on the spot, and are not held until the rest of their gang joins them. */
#ifndef WARPCC_DEPARTURES_H
#define WARPCC_DEPARTURES_H

#include "kernel/vector/analysis.h"

/* Sets `departure` on the nodes that have such an edge, and marks as partial the nodes that its lanes no longer reach
 * with the others. */
void departures_find(Analysis *analysis);
/* The nodes that lanes can reach from `first` and that no other of them dominates, in order. All are outside loops. */
NodeList departures_route(const Analysis *analysis, Node *first);

#endif
