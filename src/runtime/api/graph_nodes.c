/* graph_nodes.c: the kinds of node. Each has one function that checks its arguments and sends the action to a target.
 */
#include "runtime/api/copy.h"
#include "runtime/api/event.h"
#include "runtime/api/graph.h"
#include "runtime/api/kernel.h"
#include "runtime/graph/conditional.h"
#include "runtime/memory/ranges.h"

#include <driver_functions.h>
#include <string.h>

typedef struct {
    enum { NEW_NODE, GRAPH_NODE, EXECUTABLE_NODE } kind;
    Node *node;
    cudaGraphExec_t executable;
    cudaGraphNode_t *added;
    Graph *graph;
    const cudaGraphNode_t *dependencies;
    size_t count;
} Target;

static void point_to_arguments(Node *node)
{
    const Work *work = &node->action.work;
    for (uint32_t i = 0; i < work->launch.kernel->param_count; i++)
        node->arguments[i] = (char *)work->payload + work->launch.kernel->params[i].offset;
}

/* Programs read a node's parameters once, and then change and set them many times. So what those point to stays. */
static bool relaunch_in_place(Node *node, const Action *action)
{
    Work *work = &node->action.work;
    if (action->type != cudaGraphNodeTypeKernel || !node->arguments ||
        work->launch.kernel != action->work.launch.kernel)
        return false;
    work->launch = action->work.launch;
    if (work->payload_bytes)
        memcpy((void *)work->payload, action->work.payload, work->payload_bytes);
    point_to_arguments(node);
    return true;
}

static cudaError_t apply(Target target, const Action *action)
{
    if (target.kind == NEW_NODE) {
        REQUIRE_VALID(target.added);
        CHECK(graph_check_nodes(target.graph, target.dependencies, target.count));
        for (size_t i = 0; i < target.count; i++)
            REQUIRE_VALID(!nodes_contain(&(Nodes){(Node **)target.dependencies, i}, target.dependencies[i]));
        REQUIRE_VALID(graph_may_add(target.graph, action));
        REQUIRE(*target.added = graph_add(target.graph, action, target.dependencies, target.count),
                cudaErrorMemoryAllocation);
        return cudaSuccess;
    }
    REQUIRE_VALID(target.node && target.node->action.type == action->type);
    if (target.kind == EXECUTABLE_NODE)
        return graph_update_executable(target.executable, target.node, action);
    REQUIRE(relaunch_in_place(target.node, action) || graph_set_action(target.node, action), cudaErrorMemoryAllocation);
    return cudaSuccess;
}

/* `extra` is the driver API's list of keys and values. A GPU takes a buffer that is too short, but none too long. */
static cudaError_t take_packed_arguments(const WarpccKernel *code, void *const *extra, char *packed)
{
    enum { KEY_BUFFER = 1, KEY_SIZE };
    const void *buffer = NULL;
    size_t size = 0, last = code->param_count - 1;
    for (; *extra; extra += 2) {
        REQUIRE_VALID((uintptr_t)*extra == KEY_BUFFER || ((uintptr_t)*extra == KEY_SIZE && extra[1]));
        if ((uintptr_t)*extra == KEY_BUFFER)
            buffer = extra[1];
        else
            size = *(const size_t *)extra[1];
    }
    if (!code->param_count)
        return cudaSuccess;
    REQUIRE_VALID(buffer && size && size <= code->params[last].offset + code->params[last].size);
    memcpy(memset(packed, 0, code->param_bytes), buffer, size);
    return cudaSuccess;
}

static cudaError_t kernel(Target target, const struct cudaKernelNodeParams *parameters)
{
    Action action = {cudaGraphNodeTypeKernel};
    REQUIRE_VALID(parameters && !(parameters->extra && parameters->kernelParams));
    LaunchRequest request = {parameters->func, parameters->gridDim, parameters->blockDim, parameters->sharedMemBytes};
    CHECK(kernel_check_launch(&action.work, &request));
    char packed[action.work.payload_bytes + 1];
    const WarpccKernel *code = action.work.launch.kernel;
    CHECK(parameters->extra ? take_packed_arguments(code, parameters->extra, packed)
                            : kernel_pack_arguments(code, parameters->kernelParams, packed));
    action.work.payload = packed;
    action.work.launch.cooperative =
        target.node && target.node->action.type == action.type && target.node->action.work.launch.cooperative;
    return apply(target, &action);
}

static cudaError_t copy(Target target, const Copy *parameters)
{
    CheckedTransfer checked;
    CHECK(copy_check(&checked, parameters));
    REQUIRE_VALID(checked.work.kind != WORK_NOTHING);
    return apply(target, &(Action){cudaGraphNodeTypeMemcpy, checked.work, .copy = *parameters});
}

static cudaError_t linear_copy(Target target, void *to, const void *from, size_t size, enum cudaMemcpyKind kind)
{
    Copy parameters = copy_linear(to, from, size, kind);
    return copy(target, &parameters);
}

static cudaError_t to_symbol(Target target, const void *symbol, const void *from, size_t size, size_t offset,
                             enum cudaMemcpyKind kind)
{
    Copy parameters;
    CHECK(copy_to_symbol(&parameters, symbol, from, size, offset, kind));
    return copy(target, &parameters);
}

static cudaError_t from_symbol(Target target, void *to, const void *symbol, size_t size, size_t offset,
                               enum cudaMemcpyKind kind)
{
    Copy parameters;
    CHECK(copy_from_symbol(&parameters, to, symbol, size, offset, kind));
    return copy(target, &parameters);
}

static cudaError_t fill(Target target, const struct cudaMemsetParams *parameters)
{
    REQUIRE_VALID(parameters);
    size_t element = parameters->elementSize, width;
    REQUIRE_VALID((element == 1 || element == 2 || element == 4) &&
                  !__builtin_mul_overflow(parameters->width, element, &width));
    REQUIRE_VALID(width && parameters->height && (uintptr_t)parameters->dst % element == 0 &&
                  (parameters->height == 1 || parameters->pitch % element == 0));
    uint32_t ones = UINT32_MAX >> (32 - 8 * element), pattern = (parameters->value & ones) * (UINT32_MAX / ones);
    CheckedTransfer checked;
    CHECK(copy_check_fill(&checked, make_cudaPitchedPtr(parameters->dst, parameters->pitch, width, parameters->height),
                          pattern, make_cudaExtent(width, parameters->height, 1)));
    return apply(target, &(Action){cudaGraphNodeTypeMemset, checked.work, .fill = *parameters});
}

static cudaError_t host(Target target, const struct cudaHostNodeParams *parameters)
{
    REQUIRE_VALID(parameters && parameters->fn);
    Work work = {WORK_CALL, .call = {.function = parameters->fn, .data = parameters->userData}};
    return apply(target, &(Action){cudaGraphNodeTypeHost, work});
}

static cudaError_t record(Target target, cudaEvent_t event)
{
    CHECK(event_check(event));
    return apply(target, &(Action){cudaGraphNodeTypeEventRecord, {WORK_MARK, .mark = &event->mark}});
}

static cudaError_t await(Target target, cudaEvent_t event)
{
    CHECK(event_check(event));
    return apply(target, &(Action){cudaGraphNodeTypeWaitEvent, {WORK_WAIT, .mark = &event->mark}});
}

static cudaError_t nest(Target target, cudaGraph_t child)
{
    REQUIRE_VALID(child);
    REQUIRE(!child->is_single, cudaErrorNotSupported);
    return apply(target, &(Action){cudaGraphNodeTypeGraph, .child = child});
}

/* Adding and changing */

#define SPREAD(...) __VA_ARGS__
#define PLACE_PARAMETERS cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies, size_t count
#define PLACE ((Target){NEW_NODE, NULL, NULL, node, graph, dependencies, count})

#define ADD_AND_UPDATE(add, set, describe, parameters, ...)                                                            \
    cudaError_t cudaGraphAdd##add(PLACE_PARAMETERS, SPREAD parameters) { return describe(PLACE, __VA_ARGS__); }        \
    cudaError_t cudaGraphExec##set(cudaGraphExec_t executable, cudaGraphNode_t node, SPREAD parameters)                \
    {                                                                                                                  \
        return describe((Target){EXECUTABLE_NODE, node, executable}, __VA_ARGS__);                                     \
    }

#define NODE_CALLS(add, set, describe, parameters, ...)                                                                \
    ADD_AND_UPDATE(add, set, describe, parameters, __VA_ARGS__)                                                        \
    cudaError_t cudaGraph##set(cudaGraphNode_t node, SPREAD parameters)                                                \
    {                                                                                                                  \
        return describe((Target){GRAPH_NODE, node}, __VA_ARGS__);                                                      \
    }

NODE_CALLS(KernelNode, KernelNodeSetParams, kernel, (const struct cudaKernelNodeParams *parameters), parameters)
NODE_CALLS(MemcpyNode, MemcpyNodeSetParams, copy, (const Copy *parameters), parameters)
NODE_CALLS(MemcpyNode1D, MemcpyNodeSetParams1D, linear_copy,
           (void *to, const void *from, size_t size, enum cudaMemcpyKind kind), to, from, size, kind)
NODE_CALLS(MemcpyNodeToSymbol, MemcpyNodeSetParamsToSymbol, to_symbol,
           (const void *symbol, const void *from, size_t size, size_t offset, enum cudaMemcpyKind kind), symbol, from,
           size, offset, kind)
NODE_CALLS(MemcpyNodeFromSymbol, MemcpyNodeSetParamsFromSymbol, from_symbol,
           (void *to, const void *symbol, size_t size, size_t offset, enum cudaMemcpyKind kind), to, symbol, size,
           offset, kind)
NODE_CALLS(MemsetNode, MemsetNodeSetParams, fill, (const struct cudaMemsetParams *parameters), parameters)
NODE_CALLS(HostNode, HostNodeSetParams, host, (const struct cudaHostNodeParams *parameters), parameters)
NODE_CALLS(EventRecordNode, EventRecordNodeSetEvent, record, (cudaEvent_t event), event)
NODE_CALLS(EventWaitNode, EventWaitNodeSetEvent, await, (cudaEvent_t event), event)
ADD_AND_UPDATE(ChildGraphNode, ChildGraphNodeSetParams, nest, (cudaGraph_t child), child)

cudaError_t cudaGraphAddEmptyNode(PLACE_PARAMETERS) { return apply(PLACE, &(Action){cudaGraphNodeTypeEmpty}); }

cudaError_t cudaGraphAddMemAllocNode(PLACE_PARAMETERS, struct cudaMemAllocNodeParams *parameters)
{
    REQUIRE_VALID(parameters && parameters->bytesize && device_at(parameters->poolProps.location.id));
    GraphMemory *memory =
        graph_memory_create(&parameters->dptr, parameters->bytesize, parameters->poolProps.location.id);
    REQUIRE(memory, cudaErrorMemoryAllocation);
    cudaError_t error = apply(PLACE, &(Action){cudaGraphNodeTypeMemAlloc, .memory = memory});
    graph_memory_drop(memory);
    return error;
}

cudaError_t cudaGraphAddMemFreeNode(PLACE_PARAMETERS, void *pointer)
{
    Range range;
    REQUIRE_VALID(ranges_find(pointer, 1, &range) && range.start == pointer && range.origin == ORIGIN_GRAPH);
    return apply(PLACE, &(Action){cudaGraphNodeTypeMemFree, .memory = range.graph_memory});
}

static cudaError_t add_conditional(PLACE_PARAMETERS, struct cudaConditionalNodeParams *parameters)
{
    static const unsigned most_bodies[] = {
        [cudaGraphCondTypeIf] = 2, [cudaGraphCondTypeWhile] = 1, [cudaGraphCondTypeSwitch] = UINT_MAX};
    Object *condition = conditional_find(parameters->handle);
    REQUIRE_VALID(condition && !condition->node && (unsigned)parameters->type <= cudaGraphCondTypeSwitch);
    REQUIRE_VALID(parameters->size && parameters->size <= most_bodies[parameters->type]);
    CHECK(apply(PLACE, &(Action){cudaGraphNodeTypeConditional, .child = &(Graph){0}, .condition = condition,
                                 .condition_type = parameters->type}));
    Graph **bodies = (Graph **)calloc(parameters->size, sizeof(Graph *));
    (*node)->arguments = (void **)bodies;
    bool made = bodies && holds_add(&graph->holds, condition, 1);
    for (unsigned i = 0; i < parameters->size && made; i++) {
        const Node *body =
            graph_add((*node)->action.child, &(Action){cudaGraphNodeTypeGraph, .child = &(Graph){0}}, NULL, 0);
        if ((made = body))
            bodies[i] = body->action.child;
    }
    if (!made)
        graph_remove(*node);
    REQUIRE(made, cudaErrorMemoryAllocation);
    condition->node = *node;
    parameters->phGraph_out = bodies;
    return cudaSuccess;
}

/* For the kinds of node that can be changed. */
static cudaError_t any(Target target, const struct cudaGraphNodeParams *parameters)
{
    REQUIRE_VALID(parameters);
    switch (parameters->type) {
    case cudaGraphNodeTypeKernel: return kernel(target, &parameters->kernel);
    case cudaGraphNodeTypeMemcpy: return copy(target, &parameters->memcpy.copyParams);
    case cudaGraphNodeTypeMemset: return fill(target, &parameters->memset);
    case cudaGraphNodeTypeHost: return host(target, &parameters->host);
    case cudaGraphNodeTypeGraph: return nest(target, parameters->graph.graph);
    case cudaGraphNodeTypeWaitEvent: return await(target, parameters->eventWait.event);
    case cudaGraphNodeTypeEventRecord: return record(target, parameters->eventRecord.event);
    default: return api_result(cudaErrorNotSupported);
    }
}

cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                             const cudaGraphEdgeData *edges, size_t count, struct cudaGraphNodeParams *parameters)
{
    (void)edges;
    REQUIRE_VALID(parameters);
    switch (parameters->type) {
    case cudaGraphNodeTypeEmpty: return cudaGraphAddEmptyNode(node, graph, dependencies, count);
    case cudaGraphNodeTypeMemAlloc:
        return cudaGraphAddMemAllocNode(node, graph, dependencies, count, &parameters->alloc);
    case cudaGraphNodeTypeMemFree:
        return cudaGraphAddMemFreeNode(node, graph, dependencies, count, parameters->free.dptr);
    case cudaGraphNodeTypeConditional:
        return add_conditional(node, graph, dependencies, count, &parameters->conditional);
    default: return any(PLACE, parameters);
    }
}

cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams *parameters)
{
    return any((Target){GRAPH_NODE, node}, parameters);
}

cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                       struct cudaGraphNodeParams *parameters)
{
    return any((Target){EXECUTABLE_NODE, node, executable}, parameters);
}

cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node, cudaLaunchAttributeID attribute,
                                            const cudaLaunchAttributeValue *value)
{
    REQUIRE_VALID(node && value && node->action.type == cudaGraphNodeTypeKernel);
    switch (attribute) {
    case cudaLaunchAttributeAccessPolicyWindow: node->access_window = value->accessPolicyWindow; return cudaSuccess;
    case cudaLaunchAttributeCooperative: node->action.work.launch.cooperative = value->cooperative; return cudaSuccess;
    case cudaLaunchAttributePriority: node->priority = value->priority; return cudaSuccess;
    default: return api_result(cudaErrorInvalidValue);
    }
}

cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t to, cudaGraphNode_t from)
{
    REQUIRE_VALID(to && from && to->action.type == cudaGraphNodeTypeKernel && from->action.type == to->action.type);
    to->access_window = from->access_window;
    to->action.work.launch.cooperative = from->action.work.launch.cooperative;
    to->priority = from->priority;
    return cudaSuccess;
}

/* Reading back */

#define NODE_GETTER(name, node_type, Type, value, ...)                                                                 \
    cudaError_t cudaGraph##name(cudaGraphNode_t node, Type *value)                                                     \
    {                                                                                                                  \
        REQUIRE_VALID(node && value && node->action.type == cudaGraphNodeType##node_type);                             \
        const Action *action = &node->action;                                                                          \
        *value = __VA_ARGS__;                                                                                          \
        return cudaSuccess;                                                                                            \
    }

static Event *event_of(const Action *action) { return (Event *)((char *)action->work.mark - offsetof(Event, mark)); }

NODE_GETTER(MemcpyNodeGetParams, Memcpy, Copy, parameters, action->copy)
NODE_GETTER(MemsetNodeGetParams, Memset, struct cudaMemsetParams, parameters, action->fill)
NODE_GETTER(HostNodeGetParams, Host, struct cudaHostNodeParams, parameters,
            (struct cudaHostNodeParams){action->work.call.function, action->work.call.data})
NODE_GETTER(EventRecordNodeGetEvent, EventRecord, cudaEvent_t, event, event_of(action))
NODE_GETTER(EventWaitNodeGetEvent, WaitEvent, cudaEvent_t, event, event_of(action))
NODE_GETTER(MemAllocNodeGetParams, MemAlloc, struct cudaMemAllocNodeParams, parameters,
            graph_memory_describe(action->memory))
NODE_GETTER(ChildGraphNodeGetGraph, Graph, cudaGraph_t, child, action->child)

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, struct cudaKernelNodeParams *parameters)
{
    REQUIRE_VALID(node && parameters && node->action.type == cudaGraphNodeTypeKernel);
    const Launch *launch = &node->action.work.launch;
    uint32_t count = launch->kernel->param_count;
    REQUIRE(node->arguments || (node->arguments = (void **)calloc(count + 1, sizeof(void *))),
            cudaErrorMemoryAllocation);
    point_to_arguments(node);
    *parameters = (struct cudaKernelNodeParams){
        .func = (void *)launch->host_function,
        .gridDim = {launch->grid.x, launch->grid.y, launch->grid.z},
        .blockDim = {launch->size.x, launch->size.y, launch->size.z},
        .sharedMemBytes = launch->dynamic_shared_bytes,
        .kernelParams = node->arguments,
    };
    return cudaSuccess;
}

cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t node, cudaLaunchAttributeID attribute,
                                            cudaLaunchAttributeValue *value)
{
    REQUIRE_VALID(node && value && node->action.type == cudaGraphNodeTypeKernel);
    switch (attribute) {
    case cudaLaunchAttributeAccessPolicyWindow: value->accessPolicyWindow = node->access_window; return cudaSuccess;
    case cudaLaunchAttributeCooperative: return api_answer(&value->cooperative, node->action.work.launch.cooperative);
    case cudaLaunchAttributePriority: return api_answer(&value->priority, node->priority);
    default: return api_result(cudaErrorInvalidValue);
    }
}

cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *pointer)
{
    REQUIRE_VALID(node && pointer && node->action.type == cudaGraphNodeTypeMemFree);
    *(void **)pointer = graph_memory_describe(node->action.memory).dptr;
    return cudaSuccess;
}
