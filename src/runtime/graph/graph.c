#include "runtime/graph/graph.h"

#include "runtime/graph/conditional.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static _Atomic uint64_t last_id;

bool nodes_add(Nodes *nodes, Node *node)
{
    if (nodes->count == nodes->capacity) {
        size_t larger = 2 * nodes->capacity + 2;
        Node **moved = (Node **)realloc((void *)nodes->items, larger * sizeof(Node *));
        if (!moved)
            return false;
        nodes->items = moved;
        nodes->capacity = larger;
    }
    nodes->items[nodes->count++] = node;
    return true;
}

static size_t position_in(const Nodes *nodes, const Node *node)
{
    size_t at = 0;
    while (at < nodes->count && nodes->items[at] != node)
        at++;
    return at;
}

bool nodes_contain(const Nodes *nodes, const Node *node) { return position_in(nodes, node) < nodes->count; }

bool nodes_merge(Nodes *nodes, Node *const *more, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!nodes_contain(nodes, more[i]) && !nodes_add(nodes, more[i]))
            return false;
    return true;
}

bool nodes_remove(Nodes *nodes, const Node *node)
{
    size_t at = position_in(nodes, node);
    if (at == nodes->count)
        return false;
    memmove((void *)&nodes->items[at], (void *)&nodes->items[at + 1], (--nodes->count - at) * sizeof(Node *));
    return true;
}

void nodes_free(Nodes *nodes)
{
    free((void *)nodes->items);
    *nodes = (Nodes){0};
}

static void clear_action(Node *node)
{
    free((void *)node->action.work.payload);
    free((void *)node->arguments);
    node->arguments = NULL;
    graph_destroy(node->action.child);
    if (node->action.memory)
        graph_memory_drop(node->action.memory);
}

bool graph_set_action(Node *node, const Action *action)
{
    size_t size = action->work.payload_bytes;
    void *payload = size ? malloc(size) : NULL;
    Graph *child = action->child ? graph_clone(action->child) : NULL;
    if ((size && !payload) || (action->child && !child)) {
        free(payload);
        graph_destroy(child);
        return false;
    }
    if (size)
        memcpy(payload, action->work.payload, size);
    if (child)
        child->is_nested = true;
    if (action->memory)
        graph_memory_hold(action->memory);
    clear_action(node);
    node->action = *action;
    node->action.work.payload = payload;
    node->action.child = child;
    return true;
}

static void destroy_node(Node *node)
{
    if (node->action.condition && node->action.condition->node == node)
        node->action.condition->node = NULL;
    clear_action(node);
    nodes_free(&node->dependencies);
    free(node);
}

Graph *graph_create(void)
{
    Graph *graph = calloc(1, sizeof *graph);
    if (graph)
        graph->id = ++last_id;
    return graph;
}

void graph_destroy(Graph *graph)
{
    if (!graph)
        return;
    for (size_t i = 0; i < graph->nodes.count; i++)
        destroy_node(graph->nodes.items[i]);
    nodes_free(&graph->nodes);
    holds_release(graph->holds);
    free(graph);
}

const Node *graph_last_use(const Graph *graph, const GraphMemory *memory)
{
    for (size_t i = graph->nodes.count; i--;)
        if (graph->nodes.items[i]->action.memory == memory)
            return graph->nodes.items[i];
    return NULL;
}

bool graph_may_add(const Graph *graph, const Action *action)
{
    if (action->type != cudaGraphNodeTypeMemFree)
        return true;
    const Node *last = graph_last_use(graph, action->memory);
    return last ? last->action.type == cudaGraphNodeTypeMemAlloc : !graph_memory_is_temporary(action->memory);
}

Node *graph_add(Graph *graph, const Action *action, Node *const *dependencies, size_t count)
{
    Node *node = malloc(sizeof *node);
    if (!node)
        return NULL;
    *node = (Node){.graph = graph, .id = ++last_id, .index = graph->nodes.count};
    bool frees = action->type == cudaGraphNodeTypeMemFree;
    bool is_own_memory = action->memory && (!frees || graph_last_use(graph, action->memory));
    if (!graph_set_action(node, action) || !nodes_merge(&node->dependencies, dependencies, count) ||
        !nodes_add(&graph->nodes, node)) {
        destroy_node(node);
        return NULL;
    }
    if (is_own_memory)
        graph_memory_set_temporary(action->memory, frees);
    graph->uses_memory |= action->memory != NULL;
    graph->is_single |= action->memory || action->condition;
    return node;
}

void graph_remove(Node *node)
{
    Nodes *nodes = &node->graph->nodes;
    nodes_remove(nodes, node);
    for (size_t i = 0; i < nodes->count; i++) {
        nodes->items[i]->index = i;
        nodes_remove(&nodes->items[i]->dependencies, node);
    }
    destroy_node(node);
}

static bool copy_nodes(Graph *clone, const Nodes *nodes)
{
    for (size_t i = 0; i < nodes->count; i++) {
        Node *node = graph_add(clone, &nodes->items[i]->action, NULL, 0);
        if (!node)
            return false;
        node->original_id = nodes->items[i]->id;
    }
    for (size_t i = 0; i < clone->nodes.count; i++) {
        const Nodes *dependencies = &nodes->items[i]->dependencies;
        for (size_t j = 0; j < dependencies->count; j++)
            if (!nodes_add(&clone->nodes.items[i]->dependencies, clone->nodes.items[dependencies->items[j]->index]))
                return false;
    }
    return true;
}

Graph *graph_clone(const Graph *graph)
{
    Graph *clone = graph_create();
    if (clone && copy_nodes(clone, &graph->nodes) && holds_merge(&clone->holds, graph->holds))
        return clone;
    graph_destroy(clone);
    return NULL;
}

Node *graph_find_clone(const Graph *clone, const Node *original)
{
    const Nodes *nodes = &clone->nodes;
    for (size_t tried = 0; tried < nodes->count; tried++) {
        Node *node = nodes->items[(original->index + tried) % nodes->count];
        if (node->original_id == original->id)
            return node;
    }
    return NULL;
}

typedef struct {
    enum { UNSEEN, OPEN, PLACED } state;
    size_t dependencies_seen;
    Node *dependent; /* where the search came from */
} Visit;

/* A depth-first search that keeps its path in `visits`, as a captured graph can be a very long chain. */
static cudaError_t place(Node *node, Visit *visits, Nodes *order)
{
    while (node && visits[node->index].state != PLACED) {
        Visit *visit = &visits[node->index];
        visit->state = OPEN;
        if (visit->dependencies_seen == node->dependencies.count) {
            if (!nodes_add(order, node))
                return cudaErrorMemoryAllocation;
            visit->state = PLACED;
            node = visit->dependent;
            continue;
        }
        Node *dependency = node->dependencies.items[visit->dependencies_seen++];
        if (visits[dependency->index].state == OPEN)
            return cudaErrorInvalidValue;
        if (visits[dependency->index].state == UNSEEN) {
            visits[dependency->index].dependent = node;
            node = dependency;
        }
    }
    return cudaSuccess;
}

static cudaError_t sort(const Graph *graph, Nodes *order)
{
    Visit *visits = calloc(graph->nodes.count + 1, sizeof *visits);
    cudaError_t error = visits ? cudaSuccess : cudaErrorMemoryAllocation;
    for (size_t i = 0; i < graph->nodes.count && !error; i++)
        error = place(graph->nodes.items[i], visits, order);
    free(visits);
    return error;
}

/* The nodes that some point in a graph does not follow, among the 64 before `end` in the flat order. */
typedef struct {
    size_t end;
    uint64_t bits;
} Strangers;

static uint64_t shifted(uint64_t bits, size_t count) { return count < 64 ? bits << count : 0; }

static uint64_t strangers_before(Strangers strangers, size_t end)
{
    return ~shifted(~strangers.bits, end - strangers.end);
}

static cudaError_t flatten(const Graph *graph, Strangers start, Nodes *flat)
{
    Nodes order = {0};
    Strangers *ends = calloc(graph->nodes.count + 1, sizeof *ends);
    cudaError_t error = ends ? sort(graph, &order) : cudaErrorMemoryAllocation;
    for (size_t i = 0; i < order.count && !error; i++) {
        Node *node = order.items[i];
        size_t position = flat->count;
        node->strangers = strangers_before(start, position);
        for (size_t j = 0; j < node->dependencies.count; j++)
            node->strangers &= strangers_before(ends[node->dependencies.items[j]->index], position);
        if (node->action.type == cudaGraphNodeTypeGraph)
            error = flatten(node->action.child, (Strangers){position, node->strangers}, flat);
        else if (!nodes_add(flat, node))
            error = cudaErrorMemoryAllocation;
        else if (node->action.condition)
            error = conditional_prepare(node);
        ends[node->index] = (Strangers){flat->count, shifted(node->strangers, flat->count - position)};
    }
    free(ends);
    nodes_free(&order);
    return error;
}

cudaError_t graph_flatten(const Graph *graph, Nodes *flat) { return flatten(graph, (Strangers){flat->count}, flat); }

bool graph_collect_holds(const Graph *graph, Hold **holds)
{
    for (size_t i = 0; i < graph->nodes.count; i++) {
        const Graph *child = graph->nodes.items[i]->action.child;
        if (child && !graph_collect_holds(child, holds))
            return false;
    }
    return holds_merge(holds, graph->holds);
}
