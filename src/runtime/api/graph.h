/* graph.h: what the files of graph calls share. */
#ifndef WARPCC_RUNTIME_API_GRAPH_H
#define WARPCC_RUNTIME_API_GRAPH_H

#include "runtime/api/api.h"
#include "runtime/graph/graph.h"

cudaError_t graph_check_nodes(const Graph *graph, const cudaGraphNode_t *nodes, size_t count);
/* Changes the executable's counterpart of `node`. */
cudaError_t graph_update_executable(cudaGraphExec_t executable, const Node *node, const Action *action);

#endif
