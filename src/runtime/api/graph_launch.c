/* graph_launch.c: making executable graphs, and launching them. A launch submits the nodes to the stream in order. Each
 * node already uses every core, so branches gain little from running side by side. */
#include "runtime/api/executable.h"
#include "runtime/api/graph.h"
#include "runtime/api/stream.h"
#include "runtime/check/check.h"

static bool is_idle(const Handle *handle) { return scheduler_passed(&((const Executable *)handle)->last_launch); }

static HandleKind executables = {sizeof(Executable), is_idle};

bool executable_exists(const Executable *executable) { return handle_is(&executables, executable); }

cudaError_t executable_arrange(Executable *executable)
{
    executable->is_arranged = false;
    executable->order.count = 0;
    CHECK(graph_flatten(executable->graph, &executable->order));
    REQUIRE(graph_collect_holds(executable->graph, &executable->graph->holds), cudaErrorMemoryAllocation);
    executable->is_arranged = true;
    return cudaSuccess;
}

void executable_note_source(Executable *executable, Graph *graph)
{
    executable->source_id = graph->id;
    if (graph->is_single)
        graph->executable = executable;
}

static bool is_taken(const Graph *graph)
{
    return executable_exists(graph->executable) && graph->executable->source_id == graph->id;
}

static bool uses_every_condition(const Executable *executable)
{
    for (const Hold *hold = executable->graph->holds; hold; hold = hold->next)
        if (!hold->object->destroy && !hold->object->node)
            return false;
    return true;
}

static cudaError_t instantiate(Executable **executable, Graph *graph, unsigned long long flags)
{
    const unsigned long long known = cudaGraphInstantiateFlagAutoFreeOnLaunch | cudaGraphInstantiateFlagUpload |
                                     cudaGraphInstantiateFlagDeviceLaunch | cudaGraphInstantiateFlagUseNodePriority;
    CHECK(api_obstacle());
    CHECK(capture_forbid_unsafe_call());
    REQUIRE_VALID(executable && graph && !(flags & ~known));
    REQUIRE(!(flags & cudaGraphInstantiateFlagDeviceLaunch) && !is_taken(graph), cudaErrorNotSupported);
    Executable *made = handle_create(&executables, NULL);
    REQUIRE(made, cudaErrorMemoryAllocation);
    made->flags = flags;
    executable_note_source(made, graph);
    scheduler_clear_mark(&made->last_launch);
    made->graph = graph_clone(graph);
    cudaError_t error = made->graph ? executable_arrange(made) : cudaErrorMemoryAllocation;
    if (!error && !uses_every_condition(made))
        error = cudaErrorInvalidValue;
    if (error)
        cudaGraphExecDestroy(made);
    else
        *executable = made;
    return api_result(error);
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *executable, cudaGraph_t graph, unsigned long long flags)
{
    REQUIRE_VALID(!(flags & cudaGraphInstantiateFlagUpload)); /* that needs a stream */
    return instantiate(executable, graph, flags);
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable, cudaGraph_t graph, unsigned long long flags)
{
    return cudaGraphInstantiateWithFlags(executable, graph, flags);
}

cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t *executable, cudaGraph_t graph,
                                           cudaGraphInstantiateParams *parameters)
{
    REQUIRE_VALID(parameters);
    cudaError_t error = instantiate(executable, graph, parameters->flags);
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
    REQUIRE_VALID(executable_exists(executable));
    release_after_launches(executable);
    graph_destroy(executable->graph);
    nodes_free(&executable->order);
    handle_destroy(&executables, &executable->handle);
    return cudaSuccess;
}

cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long *flags)
{
    REQUIRE_VALID(executable_exists(executable) && flags);
    *flags = executable->flags;
    return cudaSuccess;
}

/* There is nowhere to upload to. */
cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream)
{
    REQUIRE_VALID(executable_exists(executable));
    CHECK(stream_resolve(&stream));
    return capture_forbid_uncapturable(stream);
}

static bool allocates(const Node *node) { return node->action.type == cudaGraphNodeTypeMemAlloc; }

/* A launch may not allocate what is still allocated, or free what is not. */
static cudaError_t account_for_memory(const Executable *executable)
{
    Node *const *nodes = executable->order.items;
    bool frees_itself = executable->flags & cudaGraphInstantiateFlagAutoFreeOnLaunch;
    for (size_t i = 0; i < executable->order.count; i++) {
        GraphMemory *memory = nodes[i]->action.memory;
        if (!memory || graph_memory_set_allocated(memory, allocates(nodes[i])) || (frees_itself && allocates(nodes[i])))
            continue;
        while (i--)
            if (nodes[i]->action.memory)
                graph_memory_set_allocated(nodes[i]->action.memory, !allocates(nodes[i]));
        return api_result(cudaErrorInvalidValue);
    }
    return cudaSuccess;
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
    REQUIRE_VALID(executable_exists(executable));
    CHECK(stream_resolve(&stream));
    CHECK(capture_forbid_uncapturable(stream));
    if (!executable->is_arranged)
        CHECK(executable_arrange(executable));
    if (executable->graph->uses_memory)
        CHECK(account_for_memory(executable));
    cudaError_t error = submit_nodes(executable, stream);
    if (error == cudaErrorMemoryAllocation) /* no mark follows the nodes that were submitted */
        scheduler_wait((Goal){.queue = &stream->queue, .serial = SERIAL_NOW});
    return error;
}
