/* graph_launch.c: executable graphs. One is a clone of its graph and an order of its nodes, and a launch submits them
 * to the stream in that order. Each node already uses every core, so branches gain little from running side by side. */
#include "runtime/api/graph.h"
#include "runtime/api/stream.h"
#include "runtime/check/check.h"

typedef struct CUgraphExec_st {
    Handle handle;
    Graph *graph;
    Nodes order;      /* with the nodes of child graphs in place of theirs */
    bool is_arranged; /* false after a change to a nested node, or an update that ran out of memory */
    unsigned long long flags;
    Mark last_launch; /* launches of one executable never overlap */
} Executable;

static bool is_idle(const Handle *handle) { return scheduler_passed(&((const Executable *)handle)->last_launch); }

static HandleKind executables = {sizeof(Executable), is_idle};

static cudaError_t arrange(Executable *executable)
{
    executable->is_arranged = false;
    executable->order.count = 0;
    CHECK(graph_flatten(executable->graph, &executable->order));
    REQUIRE(graph_collect_holds(executable->graph, &executable->graph->holds), cudaErrorMemoryAllocation);
    executable->is_arranged = true;
    return cudaSuccess;
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *executable, cudaGraph_t graph, unsigned long long flags)
{
    CHECK(api_obstacle());
    REQUIRE_VALID(executable && graph);
    REQUIRE(!(flags & cudaGraphInstantiateFlagDeviceLaunch), cudaErrorNotSupported);
    Executable *made = handle_create(&executables, NULL);
    REQUIRE(made, cudaErrorMemoryAllocation);
    made->flags = flags;
    scheduler_clear_mark(&made->last_launch);
    made->graph = graph_clone(graph);
    cudaError_t error = made->graph ? arrange(made) : cudaErrorMemoryAllocation;
    if (error)
        cudaGraphExecDestroy(made);
    else
        *executable = made;
    return api_result(error);
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable, cudaGraph_t graph, unsigned long long flags)
{
    return cudaGraphInstantiateWithFlags(executable, graph, flags);
}

cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t *executable, cudaGraph_t graph,
                                           cudaGraphInstantiateParams *parameters)
{
    REQUIRE_VALID(parameters);
    cudaError_t error = cudaGraphInstantiateWithFlags(executable, graph, parameters->flags);
    parameters->errNode_out = NULL;
    parameters->result_out = error ? cudaGraphInstantiateError : cudaGraphInstantiateSuccess;
    return error;
}

/* Launches that are still running need what the graph holds. */
static void release_after_launches(Executable *executable)
{
    static Device janitor; /* no call waits for it, and it never fails */
    static Queue queue = {&janitor};
    if (!executable->graph || !executable->graph->holds || is_idle(&executable->handle))
        return;
    if (scheduler_submit(&queue, &(Work){WORK_WAIT, .mark = &executable->last_launch}, false) &&
        scheduler_submit(&queue, &(Work){WORK_CALL, .call = {holds_release, .data = executable->graph->holds}}, false))
        executable->graph->holds = NULL;
    else
        scheduler_wait(point_goal(scheduler_read_mark(&executable->last_launch).point));
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable)
{
    REQUIRE_VALID(handle_is(&executables, executable));
    release_after_launches(executable);
    graph_destroy(executable->graph);
    nodes_free(&executable->order);
    handle_destroy(&executables, &executable->handle);
    return cudaSuccess;
}

cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long *flags)
{
    REQUIRE_VALID(handle_is(&executables, executable) && flags);
    *flags = executable->flags;
    return cudaSuccess;
}

/* There is nowhere to upload to. */
cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream)
{
    REQUIRE_VALID(handle_is(&executables, executable));
    return stream_resolve(&stream);
}

static cudaError_t submit_nodes(Executable *executable, Stream *stream)
{
    CHECK(stream_submit(stream, &(Work){WORK_WAIT, .mark = &executable->last_launch}));
    for (const Hold *hold = executable->graph->holds; hold; hold = hold->next) {
        Object *condition = hold->object;
        Transfer reset = {.to = {(char *)&condition->value},
                          .extent = {sizeof condition->value, 1, 1},
                          .pattern = condition->default_value};
        if (condition->has_default)
            CHECK(stream_submit(stream, &(Work){WORK_TRANSFER, .transfer = reset}));
    }
    for (size_t i = 0; i < executable->order.count; i++) {
        const Node *node = executable->order.items[i];
        IF_CHECKING(check_next_node(i, node->strangers));
        /* What a launch leaves allocated is the program's, even if it freed that of the launch before. */
        if (node->action.type == cudaGraphNodeTypeMemAlloc)
            graph_memory_renew(node->action.memory);
        else if (node->action.type == cudaGraphNodeTypeMemFree)
            graph_memory_free(node->action.memory);
        if (!node->disabled)
            CHECK(stream_submit(stream, &node->action.work));
    }
    return stream_submit(stream, &(Work){WORK_MARK, .mark = &executable->last_launch});
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream)
{
    REQUIRE_VALID(handle_is(&executables, executable));
    CHECK(stream_resolve(&stream));
    if (stream->captured.capture)
        return capture_add(stream, &(Action){cudaGraphNodeTypeGraph, .child = executable->graph});
    if (!executable->is_arranged)
        CHECK(arrange(executable));
    cudaError_t error = submit_nodes(executable, stream);
    if (error == cudaErrorMemoryAllocation) /* no mark follows the nodes that were submitted */
        scheduler_wait((Goal){.queue = &stream->queue, .serial = SERIAL_NOW});
    return error;
}

/* Updates */

/* Also inside child graphs and the bodies of conditional nodes. */
static Node *find_nested_clone(const Graph *clone, const Node *original)
{
    Node *found = graph_find_clone(clone, original);
    for (size_t i = 0; !found && i < clone->nodes.count; i++)
        if (clone->nodes.items[i]->action.child)
            found = find_nested_clone(clone->nodes.items[i]->action.child, original);
    return found;
}

static cudaError_t find_counterpart(const Executable *executable, const Node *node, Node **counterpart)
{
    REQUIRE_VALID(handle_is(&executables, executable) && node &&
                  (*counterpart = find_nested_clone(executable->graph, node)));
    return cudaSuccess;
}

/* A conditional node keeps a copy of its bodies' work, which the next launch must make again. */
static void note_change(Executable *executable, const Node *node)
{
    if (node->graph != executable->graph)
        executable->is_arranged = false;
}

/* Lists the nodes that nothing depends on, and then what those depend on. Graphs of one shape give matching lists,
 * however their streams took turns in adding the nodes. `places` gets each node's place, counted from 1. */
static bool list_by_shape(const Graph *graph, Nodes *list, size_t *places)
{
    const Nodes *nodes = &graph->nodes;
    for (size_t i = 0; i < nodes->count; i++)
        for (size_t j = 0; j < nodes->items[i]->dependencies.count; j++)
            places[nodes->items[i]->dependencies.items[j]->index] = 1;
    for (size_t i = 0; i < nodes->count; i++) {
        bool is_last = !places[i];
        if (is_last && !nodes_add(list, nodes->items[i]))
            return false;
        places[i] = is_last ? list->count : 0;
    }
    for (size_t i = 0; i < list->count; i++) {
        const Nodes *dependencies = &list->items[i]->dependencies;
        for (size_t j = 0; j < dependencies->count; j++) {
            Node *node = dependencies->items[j];
            if (places[node->index])
                continue;
            if (!nodes_add(list, node))
                return false;
            places[node->index] = list->count;
        }
    }
    return true;
}

static bool have_same_dependencies(const Node *a, const size_t *a_places, const Node *b, const size_t *b_places)
{
    bool same = a->dependencies.count == b->dependencies.count;
    for (size_t i = 0; same && i < a->dependencies.count; i++)
        same = a_places[a->dependencies.items[i]->index] == b_places[b->dependencies.items[i]->index];
    return same;
}

typedef cudaGraphExecUpdateResultInfo Outcome;

/* Appends each node of `old`, nested ones too, and then its match in `updated`. */
static Outcome pair_nodes(Nodes *pairs, const Graph *old, const Graph *updated)
{
    size_t count = old->nodes.count;
    if (count != updated->nodes.count)
        return (Outcome){cudaGraphExecUpdateErrorTopologyChanged};
    Nodes olds = {0}, news = {0};
    size_t *places = calloc(2 * count + 1, sizeof *places);
    Outcome outcome = {cudaGraphExecUpdateSuccess};
    if (!places || !list_by_shape(old, &olds, places) || !list_by_shape(updated, &news, places + count))
        outcome.result = cudaGraphExecUpdateError;
    else if (olds.count != news.count) /* a cycle */
        outcome.result = cudaGraphExecUpdateErrorTopologyChanged;
    for (size_t i = 0; i < olds.count && !outcome.result; i++)
        if (!have_same_dependencies(olds.items[i], places, news.items[i], places + count))
            outcome = (Outcome){cudaGraphExecUpdateErrorTopologyChanged, news.items[i]};
    for (size_t i = 0; i < olds.count && !outcome.result; i++) {
        Node *before = olds.items[i], *after = news.items[i];
        if (before->action.type != after->action.type)
            outcome = (Outcome){cudaGraphExecUpdateErrorNodeTypeChanged, after};
        else if (!nodes_add(pairs, before) || !nodes_add(pairs, after))
            outcome.result = cudaGraphExecUpdateError;
        else if (before->action.child)
            outcome = pair_nodes(pairs, before->action.child, after->action.child);
    }
    nodes_free(&olds);
    nodes_free(&news);
    free(places);
    return outcome;
}

/* Nested nodes are changed one by one, so that the program can go on naming them. */
static bool take_over(Node *node, const Action *action)
{
    if (!action->child)
        return graph_set_action(node, action);
    node->action.condition = action->condition;
    node->action.condition_type = action->condition_type;
    return holds_merge(&node->action.child->holds, action->child->holds);
}

/* `old` is the executable's graph, or one inside it. Graphs that do not match give `mismatch`. */
static cudaError_t update(Executable *executable, Graph *old, const Graph *updated, Outcome *outcome,
                          cudaError_t mismatch)
{
    Nodes pairs = {0};
    *outcome = pair_nodes(&pairs, old, updated);
    bool copied = !outcome->result && holds_merge(&old->holds, updated->holds);
    for (size_t i = 0; i < pairs.count && copied; i += 2)
        copied = take_over(pairs.items[i], &pairs.items[i + 1]->action);
    nodes_free(&pairs);
    REQUIRE(!outcome->result, outcome->result == cudaGraphExecUpdateError ? cudaErrorMemoryAllocation : mismatch);
    CHECK(arrange(executable));
    REQUIRE(copied, cudaErrorMemoryAllocation);
    return cudaSuccess;
}

cudaError_t graph_update_executable(cudaGraphExec_t executable, const Node *node, const Action *action)
{
    Node *counterpart;
    CHECK(find_counterpart(executable, node, &counterpart));
    if (action->child)
        return update(executable, counterpart->action.child, action->child, &(Outcome){0}, cudaErrorInvalidValue);
    REQUIRE(graph_set_action(counterpart, action), cudaErrorMemoryAllocation);
    note_change(executable, counterpart);
    return cudaSuccess;
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphExecUpdateResultInfo *outcome)
{
    REQUIRE_VALID(handle_is(&executables, executable) && graph && outcome);
    return update(executable, executable->graph, graph, outcome, cudaErrorGraphExecUpdateFailure);
}

cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned enabled)
{
    CHECK(find_counterpart(executable, node, &node));
    REQUIRE_VALID(node->action.type <= cudaGraphNodeTypeMemset);
    node->disabled = !enabled;
    note_change(executable, node);
    return cudaSuccess;
}

cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned *enabled)
{
    CHECK(find_counterpart(executable, node, &node));
    REQUIRE_VALID(enabled);
    *enabled = !node->disabled;
    return cudaSuccess;
}
