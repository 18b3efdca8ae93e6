#include "runtime/graph/conditional.h"

#include "runtime/engine/runner.h"
#include "runtime/schedule/scheduler.h"

#include <stdlib.h>
#include <string.h>

/* The kernel's arguments are a Choice, and then each Step with its work's payload. */
typedef struct {
    const Object *condition;
    enum cudaGraphConditionalNodeType type;
    size_t size;
} Choice;

typedef struct {
    Work work;
    size_t body;
} Step;

Object *conditional_find(cudaGraphConditionalHandle handle)
{
    Object *object = (Object *)(uintptr_t)handle; // NOLINT(performance-no-int-to-ptr)
    return object_exists(object) && !object->destroy ? object : NULL;
}

static size_t step_bytes(const Work *work) { return sizeof(Step) + round_up(work->payload_bytes, _Alignof(Step)); }

static void follow_with(const Work *work)
{
    if (!scheduler_submit_child(this_runner->task, TAIL_LANE, work).queue)
        runner_fail_for_memory();
}

static void choose(WarpccThread *thread)
{
    const Choice *choice = thread->block->params;
    uint32_t value = choice->condition->value;
    size_t body = choice->type == cudaGraphCondTypeSwitch ? value : !value;
    for (size_t at = sizeof *choice; at < choice->size;) {
        const Step *step = (const Step *)((const char *)choice + at);
        Work work = step->work;
        work.payload = step + 1;
        if (step->body == body)
            follow_with(&work);
        at += step_bytes(&work);
    }
    if (choice->type == cudaGraphCondTypeWhile && value)
        follow_with(&this_runner->task->work);
}

/* Adds the steps of one body to *choice, which may move. */
static cudaError_t add_steps(Choice **choice, size_t body, const Nodes *order)
{
    size_t size = (*choice)->size;
    for (size_t i = 0; i < order->count; i++) {
        const Action *action = &order->items[i]->action;
        if (action->memory || action->work.kind > WORK_TRANSFER)
            return cudaErrorInvalidValue;
        size += step_bytes(&action->work);
    }
    Choice *larger = realloc(*choice, size);
    if (!larger)
        return cudaErrorMemoryAllocation;
    for (size_t i = 0; i < order->count; i++) {
        if (order->items[i]->disabled)
            continue;
        const Work *work = &order->items[i]->action.work;
        Step *step = (Step *)((char *)larger + larger->size);
        *step = (Step){*work, body};
        if (work->payload_bytes)
            memcpy(step + 1, work->payload, work->payload_bytes);
        larger->size += step_bytes(work);
    }
    *choice = larger;
    return cudaSuccess;
}

cudaError_t conditional_prepare(Node *node)
{
    static const WarpccKernel kernel = {.source_name = "conditional node", .run_thread = choose};
    Action *action = &node->action;
    Choice *choice = malloc(sizeof *choice);
    if (!choice)
        return cudaErrorMemoryAllocation;
    *choice = (Choice){action->condition, action->condition_type, sizeof *choice};
    const Nodes *bodies = &action->child->nodes;
    cudaError_t error = cudaSuccess;
    for (size_t i = 0; i < bodies->count && !error; i++) {
        Nodes order = {0};
        error = graph_flatten(bodies->items[i]->action.child, &order);
        if (!error)
            error = add_steps(&choice, i, &order);
        nodes_free(&order);
    }
    free((void *)action->work.payload);
    action->work = (Work){WORK_LAUNCH, .launch = {&kernel, {1, 1, 1}, {1, 1, 1}}, .payload = choice,
                          .payload_bytes = choice->size};
    return error;
}
