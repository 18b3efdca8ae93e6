/* conditional.h: nodes that choose or repeat a body. Their child graph has one child-graph node for each body.
 * One runs as a kernel of the runtime's own, whose arguments hold the work of every body. It launches the chosen body
 * in its tail, and a loop then launches itself. */
#ifndef WARPCC_RUNTIME_GRAPH_CONDITIONAL_H
#define WARPCC_RUNTIME_GRAPH_CONDITIONAL_H

#include "runtime/graph/graph.h"

/* NULL if the handle is not a condition's. */
Object *conditional_find(cudaGraphConditionalHandle handle);
/* Writes the node's work from what its bodies hold now. */
cudaError_t conditional_prepare(Node *node);

#endif
