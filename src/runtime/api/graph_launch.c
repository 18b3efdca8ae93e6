/* graph_launch.c: executable graphs. One is a clone of its graph and an order of its nodes, and a launch submits them
 * to the stream in that order. Each node already uses every core, so branches gain little from running side by side. */
#include "runtime/api/graph.h"
#include "runtime/api/stream.h"
#include "runtime/check/check.h"

typedef struct CUgraphExec_st {
    Handle handle;
    Graph *graph;
    Nodes order;      /* with the nodes of child graphs in place of theirs */
    bool is_arranged; /* false after an update that ran out of memory */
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

static cudaError_t find_counterpart(const Executable *executable, const Node *node, Node **counterpart)
{
    REQUIRE_VALID(handle_is(&executables, executable) && node &&
                  (*counterpart = graph_find_clone(executable->graph, node)));
    return cudaSuccess;
}

static bool have_same_dependencies(const Node *a, const Node *b)
{
    bool same = a->dependencies.count == b->dependencies.count;
    for (size_t i = 0; same && i < a->dependencies.count; i++)
        same = a->dependencies.items[i]->index == b->dependencies.items[i]->index;
    return same;
}

static cudaGraphExecUpdateResultInfo compare(const Graph *old, const Graph *updated)
{
    cudaGraphExecUpdateResultInfo outcome = {cudaGraphExecUpdateSuccess};
    if (old->nodes.count != updated->nodes.count)
        outcome.result = cudaGraphExecUpdateErrorTopologyChanged;
    for (size_t i = 0; i < old->nodes.count && !outcome.result; i++) {
        Node *before = old->nodes.items[i], *after = updated->nodes.items[i];
        if (!have_same_dependencies(before, after))
            outcome = (cudaGraphExecUpdateResultInfo){cudaGraphExecUpdateErrorTopologyChanged, after};
        else if (before->action.type != after->action.type)
            outcome = (cudaGraphExecUpdateResultInfo){cudaGraphExecUpdateErrorNodeTypeChanged, after};
        else if (before->action.child)
            outcome = compare(before->action.child, after->action.child);
    }
    return outcome;
}

cudaError_t graph_update_executable(cudaGraphExec_t executable, const Node *node, const Action *action)
{
    Node *counterpart;
    CHECK(find_counterpart(executable, node, &counterpart));
    REQUIRE_VALID(!action->child || !compare(counterpart->action.child, action->child).result);
    REQUIRE(graph_set_action(counterpart, action), cudaErrorMemoryAllocation);
    return action->child ? arrange(executable) : cudaSuccess;
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphExecUpdateResultInfo *outcome)
{
    REQUIRE_VALID(handle_is(&executables, executable) && graph && outcome);
    *outcome = compare(executable->graph, graph);
    REQUIRE(!outcome->result, cudaErrorGraphExecUpdateFailure);
    bool copied = holds_merge(&executable->graph->holds, graph->holds);
    for (size_t i = 0; i < graph->nodes.count && copied; i++)
        copied = graph_set_action(executable->graph->nodes.items[i], &graph->nodes.items[i]->action);
    CHECK(arrange(executable));
    REQUIRE(copied, cudaErrorMemoryAllocation);
    return cudaSuccess;
}

cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned enabled)
{
    CHECK(find_counterpart(executable, node, &node));
    REQUIRE_VALID(node->action.type <= cudaGraphNodeTypeMemset);
    node->disabled = !enabled;
    return cudaSuccess;
}

cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned *enabled)
{
    CHECK(find_counterpart(executable, node, &node));
    REQUIRE_VALID(enabled);
    *enabled = !node->disabled;
    return cudaSuccess;
}
