#include "kernel/vector/selects.h"

/* In vector instructions. */
enum { FREE_INSTRUCTIONS = 4, COST_OF_A_BRANCH = 4, COST_OF_A_DIVISION = 12, MAX_BLOCKS = 24 };

/* The blocks between a fork and the place where all its ways meet. */
typedef struct {
    Ir *ir;
    const Node *fork;
    NodeList blocks; /* the fork's first */
    Map reached;     /* from a block to the i1 that says whether a thread comes there from the fork */
} Region;

static unsigned cost_of(Analysis *analysis, Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    if (opcode == LLVMBr || analysis_shape(analysis, instruction)->classes_in_a_part == 1)
        return 0;
    if (opcode == LLVMPHI)
        return operand_count(instruction) - 1;
    bool is_slow =
        is_division(opcode) || opcode == LLVMFDiv || opcode == LLVMFRem || calls_intrinsic(instruction, "llvm.sqrt");
    return is_slow ? COST_OF_A_DIVISION : 1;
}

static bool may_run_anyway(Ir *ir, Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    return opcode == LLVMPHI || opcode == LLVMBr ||
           ((is_pure(instruction) || ir_is_invariant_load(ir, instruction)) && shim_is_speculatable(instruction) &&
            LLVMGetFirstUse(instruction) && (opcode != LLVMCall || is_vector_intrinsic(instruction)));
}

static bool find_region(Analysis *analysis, Region *region)
{
    const Node *fork = region->fork;
    unsigned cost = 0, budget = FREE_INSTRUCTIONS + COST_OF_A_BRANCH;
    Map seen = {.arena = analysis->shapes->arena};
    FOR_EACH (node, fork->loop->body) {
        if (node == fork->post_dominator)
            break;
        if (node != fork && !map_get(&seen, node))
            continue;
        if (node->kind != NODE_BLOCK || !flow_dominates(fork, node) || region->blocks.count == MAX_BLOCKS)
            return false;
        LIST_PUSH(seen.arena, &region->blocks, node);
        FOR_EACH (successor, node->successors)
            map_add(&seen, successor);
        if (node == fork)
            continue;
        budget += analysis_node(analysis, node)->parts_lanes ? COST_OF_A_BRANCH : 0;
        FOR_INSTRUCTIONS (instruction, node->block) {
            if (!may_run_anyway(analysis->ir, instruction))
                return false;
            cost += cost_of(analysis, instruction);
        }
    }
    return cost <= budget;
}

/* A select, unlike an `and` or an `or`, stops the poison of an arm that the thread does not take. */
static Value takes_edge(Region *region, Block from, Block to)
{
    Ir *ir = region->ir;
    Value reached = map_get(&region->reached, from), branch = LLVMGetBasicBlockTerminator(from);
    if (!LLVMIsConditional(branch) || LLVMGetSuccessor(branch, 0) == LLVMGetSuccessor(branch, 1))
        return reached;
    Value holds = LLVMGetSuccessor(branch, 0) == to ? LLVMGetCondition(branch) : ir_not(ir, LLVMGetCondition(branch));
    return ir_select(ir, reached, holds, ir_int(ir->i1, 0));
}

static Value comes_to(Region *region, const Node *node)
{
    Ir *ir = region->ir;
    if (node->dominator->post_dominator == node)
        return map_get(&region->reached, node->dominator->block);
    Value comes = ir_int(ir->i1, 0);
    FOR_EACH (from, region->blocks)
        FOR_EACH (successor, from->successors)
            if (successor == node)
                comes = ir_select(ir, takes_edge(region, from->block, node->block), ir_int(ir->i1, 1), comes);
    return comes;
}

/* What `phi` gets by the region's edges. */
static Value choice_of(Region *region, Value phi)
{
    Value chosen = NULL;
    for (unsigned i = 0; i < operand_count(phi); i++) {
        Block from = LLVMGetIncomingBlock(phi, i);
        if (!map_get(&region->reached, from))
            continue;
        chosen = chosen ? ir_select(region->ir, takes_edge(region, from, LLVMGetInstructionParent(phi)),
                                    operand(phi, i), chosen)
                        : operand(phi, i);
    }
    return chosen;
}

static void enter_by_one_edge(Region *region, Value phi, Value end)
{
    Ir *ir = region->ir;
    ir_before(ir, end);
    Value chosen = choice_of(region, phi);
    ir_before(ir, phi);
    Value shorter = LLVMBuildPhi(ir->builder, LLVMTypeOf(phi), "");
    LLVMAddIncoming(shorter, &chosen, &(Block){region->fork->block}, 1);
    for (unsigned i = 0; i < operand_count(phi); i++)
        if (!map_get(&region->reached, LLVMGetIncomingBlock(phi, i)))
            LLVMAddIncoming(shorter, &(Value){operand(phi, i)}, &(Block){LLVMGetIncomingBlock(phi, i)}, 1);
    replace_instruction(phi, shorter);
}

static void flatten(Region *region)
{
    Ir *ir = region->ir;
    Value end = LLVMGetBasicBlockTerminator(region->fork->block);
    Block meeting = region->fork->post_dominator->block;
    map_put(&region->reached, region->fork->block, ir_int(ir->i1, 1));
    FOR_EACH (node, region->blocks) {
        if (node == region->fork)
            continue;
        ir_before(ir, end);
        map_put(&region->reached, node->block, comes_to(region, node));
        FOR_INSTRUCTIONS (instruction, node->block) {
            if (opcode_of(instruction) == LLVMPHI)
                replace_instruction(instruction, choice_of(region, instruction));
            else if (opcode_of(instruction) != LLVMBr)
                shim_hoist(instruction, end);
        }
    }
    FOR_INSTRUCTIONS (phi, meeting)
        if (opcode_of(phi) == LLVMPHI)
            enter_by_one_edge(region, phi, end);
    FOR_EACH (node, region->blocks) {
        Value branch = LLVMGetBasicBlockTerminator(node->block);
        ir_before(ir, branch);
        if (node == region->fork)
            ir_jump(ir, meeting);
        else
            LLVMBuildUnreachable(ir->builder);
        replace_instruction(branch, NULL);
    }
}

bool selects_replace_branches(Analysis *analysis)
{
    Arena *arena = analysis->shapes->arena;
    LIST(Region) regions = {0};
    Map taken = {.arena = arena};
    FOR_EACH (fork, analysis->flow->blocks) {
        Region region = {analysis->ir, fork, .reached.arena = arena};
        if (map_get(&taken, fork) || !analysis_node(analysis, fork)->parts_lanes || !fork->post_dominator ||
            fork->post_dominator->kind != NODE_BLOCK || !find_region(analysis, &region))
            continue;
        FOR_EACH (node, region.blocks)
            map_add(&taken, node);
        LIST_PUSH(arena, &regions, region);
    }
    FOR_EACH (region, regions)
        flatten(&region);
    return regions.count;
}
