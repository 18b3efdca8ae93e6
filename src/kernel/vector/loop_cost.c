#include "kernel/vector/loop_cost.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/cost.h"
#include "kernel/vector/locals.h"

enum { MAX_UNROLLED_INSTRUCTIONS = 100, ROW_WALK_UNROLL = 4 };

static bool is_innermost(const Node *loop)
{
    FOR_EACH (node, loop->body)
        if (node->kind == NODE_LOOP)
            return false;
    return true;
}

static void find_innermost(Arena *arena, const Node *level, NodeList *loops)
{
    FOR_EACH (node, level->body) {
        if (node->kind == NODE_LOOP && is_innermost(node))
            LIST_PUSH(arena, loops, node);
        else if (node->kind == NODE_LOOP)
            find_innermost(arena, node, loops);
    }
}

NodeList loop_cost_innermost(Analysis *analysis)
{
    NodeList loops = {0};
    find_innermost(analysis->shapes->arena, analysis->flow->root, &loops);
    return loops;
}

static bool depends_on_data(Analysis *analysis, Value condition)
{
    if (opcode_of(condition) != LLVMICmp)
        return differs_within_parts(analysis, condition);
    return differs_within_parts(analysis, operand(condition, 0)) ||
           differs_within_parts(analysis, operand(condition, 1));
}

static void count_access(Analysis *analysis, Value access, LoopCost *cost)
{
    if (!cost_is_scattered(analysis, access)) {
        cost->vectors += analysis_shape(analysis, address_of(access))->has_offsets;
    } else if (opcode_of(access) == LLVMLoad) {
        cost->gathers++;
        cost->row_walks += cost_walks_a_row(analysis->ir, analysis->flow, access);
    } else {
        cost->scatters++;
        cost->written_rows += opcode_of(access) == LLVMStore && cost_walks_a_row(analysis->ir, analysis->flow, access);
    }
}

LoopCost loop_cost_of(Analysis *analysis, const Node *loop)
{
    LoopCost cost = {0};
    FOR_EACH (node, loop->body) {
        if (node->kind != NODE_BLOCK)
            continue;
        FOR_INSTRUCTIONS (instruction, node->block) {
            LLVMOpcode opcode = opcode_of(instruction);
            cost.instructions++;
            cost.writes += shim_may_write(instruction) && !is_in_small_memory(analysis->ir, address_of(instruction));
            cost.carries_floats |=
                opcode == LLVMPHI && node->block == loop->block && LLVMCanValueUseFastMathFlags(instruction);
            cost.has_long_values |= (opcode == LLVMLoad || opcode == LLVMPHI) &&
                                    ir_size_of(analysis->ir, LLVMTypeOf(instruction)) > 4 &&
                                    !shape_is_uniform(analysis_shape(analysis, instruction));
            cost.divisions += is_division(opcode) && !LLVMIsConstant(operand(instruction, 1)) &&
                              differs_within_parts(analysis, instruction);
            if (address_of(instruction))
                count_access(analysis, instruction, &cost);
            if (opcode == LLVMBr && analysis_node(analysis, node)->parts_lanes)
                cost.branches_by_data |= depends_on_data(analysis, LLVMGetCondition(instruction));
        }
    }
    return cost;
}

bool loop_cost_is_mostly_scattering(const LoopCost *cost)
{
    return (cost->gathers + cost->scatters) * GATHER_COST > cost->instructions;
}

bool loop_cost_suits_one_lane(Analysis *analysis, const Node *loop)
{
    LoopCost cost = loop_cost_of(analysis, loop);
    bool has_uneven_rows = cost.row_walks && cost.branches_by_data && analysis_node(analysis, loop)->sheds_lanes;
    return is_innermost(loop) && (has_uneven_rows || cost.scatters) && loop_cost_is_mostly_scattering(&cost);
}

bool loop_cost_is_bounded_by_data(Analysis *analysis, const Node *loop)
{
    FOR_EACH (node, loop->body) {
        if (node->kind != NODE_BLOCK || !node->leaves || node->target_count != 2)
            continue;
        Value test = LLVMGetCondition(LLVMGetBasicBlockTerminator(node->block));
        for (unsigned i = 0; i < 2 && opcode_of(test) == LLVMICmp; i++)
            if (cost_counts_trips(loop, operand(test, !i)) && cost_follows_data(analysis, operand(test, i)))
                return true;
    }
    return false;
}

bool loop_cost_suits_own_vectors(Analysis *analysis, const Node *loop)
{
    LoopCost cost = loop_cost_of(analysis, loop);
    return is_innermost(loop) && !cost.carries_floats && !cost.vectors && !analysis_node(analysis, loop)->sheds_lanes;
}

static bool is_uniform_walk(Analysis *analysis, const Node *loop)
{
    bool has_access = false;
    FOR_EACH (node, loop->body) {
        if (node->kind != NODE_BLOCK)
            continue;
        FOR_INSTRUCTIONS (instruction, node->block) {
            has_access |= address_of(instruction) != NULL;
            for (unsigned i = 0; i < operand_count(instruction); i++)
                if (opcode_of(operand(instruction, i)) &&
                    !shape_is_uniform(analysis_shape(analysis, operand(instruction, i))))
                    return false;
        }
    }
    return has_access;
}

bool loop_cost_has_uniform_walk(Analysis *analysis)
{
    NodeList loops = loop_cost_innermost(analysis);
    FOR_EACH (loop, loops)
        if (is_uniform_walk(analysis, loop))
            return true;
    return false;
}

static bool is_within(const Node *loop, const Map *loops)
{
    return loop && (map_get(loops, loop) || is_within(loop->loop, loops));
}

bool loop_cost_mark_row_walks(Analysis *analysis, const Map *spared, bool may_write)
{
    NodeList loops = loop_cost_innermost(analysis);
    bool any = false;
    FOR_EACH (loop, loops) {
        LoopCost cost = loop_cost_of(analysis, loop);
        bool is_straight = loop->body.count == 2;
        bool only_walks = cost.writes ? may_write && cost.writes <= cost.written_rows : cost.row_walks;
        if (only_walks && is_straight && cost.instructions <= MAX_UNROLLED_INSTRUCTIONS && !cost.branches_by_data &&
            !is_within(loop, spared)) {
            ir_ask_unrolling(analysis->ir, LLVMGetBasicBlockTerminator(loop->block), ROW_WALK_UNROLL);
            any = true;
        }
    }
    return any;
}
