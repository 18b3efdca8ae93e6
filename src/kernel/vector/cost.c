#include "kernel/vector/cost.h"

#include "kernel/vector/linear.h"

#include <stdlib.h>

enum { MAX_NEAR_ELEMENTS = 8, TRIPS_OF_A_LOOP = 8, MAX_STEPS = 40 };

int64_t cost_lane_step(Analysis *analysis, Value access)
{
    const Shape *shape = analysis_shape(analysis, address_of(access));
    return shape->leader[1] == 0 ? llabs(shape_step(shape, 1)) : 0;
}

bool cost_steps_over(Analysis *analysis, Value access, int64_t elements)
{
    return cost_lane_step(analysis, access) > elements * (int64_t)ir_size_of(analysis->ir, accessed_type(access));
}

bool cost_is_scattered(Analysis *analysis, Value access)
{
    return differs_within_parts(analysis, address_of(access)) || cost_steps_over(analysis, access, MAX_NEAR_ELEMENTS);
}

/* What each trip adds to `value`; 0 if it is no counter of the loop. */
static int64_t counter_step(const Node *loop, Value value)
{
    int64_t step = 0;
    if (opcode_of(value) != LLVMPHI || LLVMGetInstructionParent(value) != loop->block)
        return 0;
    for (unsigned i = 0; i < operand_count(value); i++) {
        Value next = operand(value, i);
        if (opcode_of(next) == LLVMAdd && operand(next, 0) == value && constant_of(operand(next, 1), &step))
            return step > -INT32_MAX && step < INT32_MAX ? step : 0;
    }
    return 0;
}

bool cost_counts_trips(const Node *loop, Value value)
{
    return counter_step(loop, value) || (opcode_of(value) == LLVMAdd && counter_step(loop, operand(value, 0)));
}

int64_t cost_trip_step(Ir *ir, const Flow *flow, Value access)
{
    const Node *loop = flow_node_of(flow, access)->loop;
    Linear address = linear_of(ir, address_of(access));
    int64_t step = 0;
    for (unsigned i = 0; i < address.count; i++) {
        Value term = address.terms[i].value;
        if (counter_step(loop, term))
            step += counter_step(loop, term) * address.terms[i].factor;
        else if (opcode_of(term) && flow_contains(loop, flow_node_of(flow, term)))
            return 0;
    }
    return step;
}

bool cost_walks_a_row(Ir *ir, const Flow *flow, Value access)
{
    return cost_trip_step(ir, flow, access) == (int64_t)ir_size_of(ir, accessed_type(access));
}

unsigned cost_trips(const Node *node)
{
    unsigned trips = 1;
    for (const Node *loop = node->loop; loop->loop && trips < 1000; loop = loop->loop)
        trips *= TRIPS_OF_A_LOOP;
    return trips;
}

static bool follows_data(Analysis *analysis, Value value, Map *seen)
{
    if (!opcode_of(value) || !differs_within_parts(analysis, value) || seen->count > MAX_STEPS || !map_add(seen, value))
        return false;
    if (opcode_of(value) == LLVMLoad || (opcode_of(value) == LLVMPHI && analysis_blends(analysis, value)))
        return true;
    for (unsigned i = 0; i < operand_count(value); i++)
        if (follows_data(analysis, operand(value, i), seen))
            return true;
    return false;
}

bool cost_follows_data(Analysis *analysis, Value value)
{
    Map seen = {.arena = analysis->shapes->arena};
    return follows_data(analysis, value, &seen);
}

bool cost_is_in_narrow_types(Analysis *analysis)
{
    unsigned narrow = 0, wide = 0;
    FOR_EACH (node, analysis->flow->blocks) {
        FOR_INSTRUCTIONS (instruction, node->block) {
            Value address = address_of(instruction);
            if (address && (!is_plain_access(instruction) || analysis_shape(analysis, address)->classes_in_a_part > 1))
                return false;
            Value value = opcode_of(instruction) == LLVMStore ? operand(instruction, 0) : instruction;
            if (LLVMTypeOf(value) != analysis->ir->none && LLVMTypeOf(value) != analysis->ir->i1 &&
                differs_within_parts(analysis, value))
                ++*(LLVMTypeIsSized(LLVMTypeOf(value)) && ir_size_of(analysis->ir, LLVMTypeOf(value)) <= 2 ? &narrow
                                                                                                           : &wide);
        }
    }
    return 3 * narrow > wide;
}

unsigned cost_of_scattering(Analysis *analysis)
{
    unsigned cost = 0;
    FOR_EACH (node, analysis->flow->blocks)
        FOR_INSTRUCTIONS (instruction, node->block)
            cost += address_of(instruction) && cost_is_scattered(analysis, instruction) ? cost_trips(node) : 0;
    return cost;
}
