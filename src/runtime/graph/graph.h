/* graph.h: work, and the order that it must keep, held for later. As in CUDA, a graph is not for use by several
 * threads at once. */
#ifndef WARPCC_RUNTIME_GRAPH_H
#define WARPCC_RUNTIME_GRAPH_H

#include "runtime/graph/memory.h"
#include "runtime/graph/objects.h"
#include "runtime/schedule/work.h"

typedef struct CUgraph_st Graph;
typedef struct CUgraphNode_st Node;

/* All zeros is an empty list. */
typedef struct {
    Node **items;
    size_t count, capacity;
} Nodes;

/* What a node does. In a node, it owns the payload and the child, and holds the memory. */
typedef struct {
    enum cudaGraphNodeType type;
    Work work;
    Graph *child;
    GraphMemory *memory;
    Object *condition;
    enum cudaGraphConditionalNodeType condition_type;
    /* As the program gave them, to be read back. */
    struct cudaMemcpy3DParms copy;
    struct cudaMemsetParams fill;
} Action;

struct CUgraphNode_st {
    Graph *graph;
    Action action;
    Nodes dependencies;
    uint64_t id, original_id; /* the second is of the node that this is a clone of */
    size_t index;             /* in the graph's list */
    bool disabled;
    /* Once flattened: a bit for each of the 64 nodes before it, the nearest lowest, that no edge orders it after. */
    uint64_t strangers;
    /* What the program is given to point to: a kernel's arguments in the payload, or a conditional node's bodies. */
    void **arguments;
    int priority; /* these two are hints for a kernel, which are only kept */
    struct cudaAccessPolicyWindow access_window;
};

struct CUgraph_st {
    Nodes nodes; /* in the order in which they were added */
    Hold *holds;
    uint64_t id;
    bool is_nested;                    /* a node owns it */
    bool uses_memory;                  /* a node allocates or frees, so it may only grow */
    bool is_single;                    /* that, or a node is conditional: it may have no copy but one executable */
    struct CUgraphExec_st *executable; /* the last to be made or updated from it, which may be gone */
};

/* Those that return bool or a pointer fail only when out of memory, unless they say otherwise. */

bool nodes_add(Nodes *nodes, Node *node);
bool nodes_contain(const Nodes *nodes, const Node *node);
/* Adds those that are not there yet. */
bool nodes_merge(Nodes *nodes, Node *const *more, size_t count);
/* Returns whether it was there. */
bool nodes_remove(Nodes *nodes, const Node *node);
void nodes_free(Nodes *nodes);

Graph *graph_create(void);
Graph *graph_clone(const Graph *graph);
void graph_destroy(Graph *graph);
/* NULL if no node allocates or frees it. */
const Node *graph_last_use(const Graph *graph, const GraphMemory *memory);
/* False for a node that would free what this graph, or the one that allocates it, frees already. */
bool graph_may_add(const Graph *graph, const Action *action);
/* Both copy what `action` points to. */
Node *graph_add(Graph *graph, const Action *action, Node *const *dependencies, size_t count);
bool graph_set_action(Node *node, const Action *action);
void graph_remove(Node *node);
/* NULL if `clone` has none. */
Node *graph_find_clone(const Graph *clone, const Node *original);
/* Appends the nodes to `flat`, each after those that it depends on and ready to be submitted, with the nodes of child
 * graphs in place of theirs. A cycle gives cudaErrorInvalidValue. */
cudaError_t graph_flatten(const Graph *graph, Nodes *flat);
/* Adds what the graph and those inside it hold. */
bool graph_collect_holds(const Graph *graph, Hold **holds);

#endif
