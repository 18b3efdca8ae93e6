/* graph_resources.c: what graphs hold besides their nodes: user objects, conditions and memory. */
#include "abi/warpcc_calls.h"
#include "runtime/api/graph.h"
#include "runtime/engine/runner.h"
#include "runtime/graph/conditional.h"

static bool is_count(unsigned count) { return count && count <= INT_MAX; }

cudaError_t cudaUserObjectCreate(cudaUserObject_t *object, void *data, cudaHostFn_t destroy, unsigned references,
                                 unsigned flags)
{
    REQUIRE_VALID(object && destroy && is_count(references) && flags == cudaUserObjectNoDestructorSync);
    REQUIRE(*object = object_create(destroy, data), cudaErrorMemoryAllocation);
    return cudaUserObjectRetain(*object, references);
}

cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned count)
{
    REQUIRE_VALID(object_exists(object) && is_count(count));
    object->references += count;
    return cudaSuccess;
}

cudaError_t cudaUserObjectRelease(cudaUserObject_t object, unsigned count)
{
    REQUIRE_VALID(object_exists(object) && is_count(count) && count <= object->references);
    object_release(object, count);
    return cudaSuccess;
}

cudaError_t cudaGraphRetainUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned count, unsigned flags)
{
    REQUIRE_VALID(graph && object_exists(object) && is_count(count) && flags <= cudaGraphUserObjectMove);
    REQUIRE(holds_add(&graph->holds, object, count), cudaErrorMemoryAllocation);
    return flags ? cudaUserObjectRelease(object, count) : cudaSuccess;
}

cudaError_t cudaGraphReleaseUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned count)
{
    REQUIRE_VALID(graph && is_count(count) && holds_remove(&graph->holds, object, count));
    return cudaSuccess;
}

cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *handle, cudaGraph_t graph,
                                             unsigned default_value, unsigned flags)
{
    REQUIRE_VALID(handle && graph && flags <= cudaGraphCondAssignDefault);
    Object *condition = object_create(NULL, NULL);
    REQUIRE(condition && holds_add(&graph->holds, condition, 1), cudaErrorMemoryAllocation);
    condition->value = condition->default_value = default_value;
    condition->has_default = flags;
    *handle = (uintptr_t)condition;
    return cudaSuccess;
}

void __warpcc_set_condition(uint64_t handle, uint32_t value)
{
    Object *condition = conditional_find(handle);
    if (!condition)
        runner_fail(cudaErrorIllegalAddress, "gave cudaGraphSetConditional an invalid handle");
    condition->value = value;
}

/* Memory is taken when a node is made and given back once it is freed and no graph holds it, so all that is reserved is
 * used. */

static cudaError_t find_counter(_Atomic uint64_t **counter, int device, enum cudaGraphMemAttributeType attribute)
{
    REQUIRE(device_at(device), cudaErrorInvalidDevice);
    REQUIRE_VALID((unsigned)attribute <= cudaGraphMemAttrReservedMemHigh);
    bool is_peak = attribute == cudaGraphMemAttrUsedMemHigh || attribute == cudaGraphMemAttrReservedMemHigh;
    *counter = is_peak ? &graph_memory_account(device)->most_bytes : &graph_memory_account(device)->bytes;
    return cudaSuccess;
}

cudaError_t cudaDeviceGetGraphMemAttribute(int device, enum cudaGraphMemAttributeType attribute, void *value)
{
    _Atomic uint64_t *counter;
    CHECK(find_counter(&counter, device, attribute));
    REQUIRE_VALID(value);
    *(uint64_t *)value = *counter;
    return cudaSuccess;
}

cudaError_t cudaDeviceSetGraphMemAttribute(int device, enum cudaGraphMemAttributeType attribute, void *value)
{
    _Atomic uint64_t *counter;
    CHECK(find_counter(&counter, device, attribute));
    REQUIRE_VALID(value && *(uint64_t *)value == 0 && counter == &graph_memory_account(device)->most_bytes);
    *counter = graph_memory_account(device)->bytes;
    return cudaSuccess;
}

cudaError_t cudaDeviceGraphMemTrim(int device)
{
    REQUIRE(device_at(device), cudaErrorInvalidDevice);
    return cudaSuccess;
}
