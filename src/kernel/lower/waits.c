#include "kernel/lower/waits.h"

/* The values that decide when a loop ends. */
typedef struct {
    Arena *arena;
    const Flow *flow;
    const Node *loop;
    ValueList values;
    Map seen;
} Slice;

unsigned node_effects(const Effects *effects, const Node *node)
{
    unsigned found = 0;
    if (node->kind == NODE_BLOCK)
        FOR_INSTRUCTIONS (instruction, node->block)
            found |= effects_of(effects, instruction);
    FOR_EACH (inner, node->body)
        found |= node_effects(effects, inner);
    return found;
}

static void include(Slice *slice, Value value)
{
    if (opcode_of(value) && flow_contains(slice->loop, flow_node_of(slice->flow, value)) &&
        map_add(&slice->seen, value))
        LIST_PUSH(slice->arena, &slice->values, value);
}

static void include_operands(Slice *slice, Value user)
{
    for (unsigned i = 0; i < operand_count(user); i++)
        include(slice, operand(user, i));
}

static void include_branches(Slice *slice, const Node *node)
{
    if (node->kind == NODE_BLOCK && node->target_count > 1)
        include(slice, LLVMGetBasicBlockTerminator(node->block));
    FOR_EACH (inner, node->body)
        if (inner->leaves)
            include_branches(slice, inner);
}

/* The branches that decide whether control gets to `node`, and by which edge. */
static void include_control(Slice *slice, const Node *node, bool by_which_edge)
{
    FOR_EACH (other, node->loop->body) {
        bool is_open = !other->post_dominator || other->post_dominator->id + by_which_edge > node->id;
        if (other->id < node->id && is_open)
            include_branches(slice, other);
    }
}

static bool is_header_phi(const Slice *slice, Value value)
{
    return opcode_of(value) == LLVMPHI && LLVMGetInstructionParent(value) == slice->loop->block;
}

static bool changes_each_trip(const Slice *outer, Value value)
{
    Slice slice = {outer->arena, outer->flow, outer->loop, .seen.arena = outer->arena};
    include(&slice, value);
    FOR_EACH (source, slice.values) {
        if (is_header_phi(&slice, source))
            return true;
        include_operands(&slice, source);
    }
    return false;
}

static Value without_casts(Value value)
{
    while (opcode_of(value) == LLVMBitCast || opcode_of(value) == LLVMFreeze)
        value = operand(value, 0);
    return value;
}

/* A swap that expects just what it last saw fails only because someone else succeeded. */
static bool expects_last_seen(const Slice *slice, Value swap)
{
    Value expected = without_casts(operand(swap, 1));
    if (opcode_of(expected) == LLVMLoad)
        return address_of(expected) == address_of(swap) &&
               flow_contains(slice->loop, flow_node_of(slice->flow, expected));
    if (!is_header_phi(slice, expected))
        return false;
    for (unsigned i = 0; i < operand_count(expected); i++) {
        Value incoming = without_casts(operand(expected, i));
        if (opcode_of(incoming) == LLVMExtractValue && operand(incoming, 0) == swap)
            return true;
    }
    return false;
}

/* Counting that nothing in the loop undoes, as a semaphore would. */
static bool only_counts(const Slice *slice, Value atomic)
{
    LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(atomic);
    bool counts = operation == LLVMAtomicRMWBinOpAdd || operation == LLVMAtomicRMWBinOpSub ||
                  operation == LLVMAtomicRMWBinOpUIncWrap || operation == LLVMAtomicRMWBinOpUDecWrap;
    if (!counts || LLVMIsNull(operand(atomic, 1)))
        return false;
    FOR_EACH (node, slice->flow->blocks)
        if (flow_contains(slice->loop, node))
            FOR_INSTRUCTIONS (other, node->block)
                if (other != atomic && address_of(other) == address_of(atomic) && shim_may_write(other))
                    return false;
    return true;
}

static bool compares_with_swap(Value compare)
{
    for (unsigned side = 0; side < 2 && opcode_of(compare) == LLVMICmp; side++) {
        Value old = operand(compare, side);
        if (opcode_of(old) == LLVMExtractValue && opcode_of(operand(old, 0)) == LLVMAtomicCmpXchg &&
            operand(operand(old, 0), 1) == operand(compare, 1 - side))
            return true;
    }
    return false;
}

/* Lanes that store to one place and read it back learn which of them won, and one always does. */
static bool checks_own_store(Value compare)
{
    for (unsigned side = 0; side < 2 && opcode_of(compare) == LLVMICmp; side++) {
        Value load = operand(compare, side);
        for (Value at = opcode_of(load) == LLVMLoad ? load : NULL; at; at = LLVMGetPreviousInstruction(at))
            if (opcode_of(at) == LLVMStore && address_of(at) == address_of(load) &&
                operand(at, 0) == operand(compare, 1 - side))
                return true;
    }
    return false;
}

/* Without optimisation even a plain load is made on every trip, and a loop that does nothing else waits on it. */
static Value idle_load(const Flow *flow, const Node *loop)
{
    Value load = NULL;
    FOR_EACH (node, flow->blocks) {
        if (!flow_contains(loop, node))
            continue;
        FOR_INSTRUCTIONS (instruction, node->block) {
            if (shim_may_write(instruction) || (opcode_of(instruction) == LLVMPHI && node->block == loop->block))
                return NULL;
            if (opcode_of(instruction) == LLVMLoad && opcode_of(address_of(instruction)) != LLVMAlloca)
                load = instruction;
        }
    }
    return load;
}

ValueList loop_waits_on(Arena *arena, const Flow *flow, const Effects *effects, const Node *loop)
{
    unsigned inside = node_effects(effects, loop);
    ValueList polled = {0};
    if (!(inside & (EFFECT_POLL | EFFECT_FENCE))) {
        Value load = has_attribute(LLVMGetBasicBlockParent(loop->block), "optnone") ? idle_load(flow, loop) : NULL;
        if (load)
            LIST_PUSH(arena, &polled, load);
        return polled;
    }
    Slice slice = {arena, flow, loop, .seen.arena = arena};
    FOR_EACH (node, loop->body) {
        if (node->leaves) {
            include_branches(&slice, node);
            include_control(&slice, node, false);
        }
    }
    FOR_EACH (value, slice.values) {
        switch (opcode_of(value)) {
        case LLVMAtomicCmpXchg:
            if (!expects_last_seen(&slice, value) && !changes_each_trip(&slice, address_of(value)))
                LIST_PUSH(arena, &polled, value);
            continue;
        case LLVMAtomicRMW:
            if (!only_counts(&slice, value) && !changes_each_trip(&slice, address_of(value)))
                LIST_PUSH(arena, &polled, value);
            continue;
        case LLVMLoad:
            /* A fence makes a plain load of one place poll, and a local that is still in memory may hold anything
             * polled. */
            if (effects_of(effects, value) || opcode_of(address_of(value)) == LLVMAlloca ||
                ((inside & EFFECT_FENCE) && !changes_each_trip(&slice, address_of(value))))
                LIST_PUSH(arena, &polled, value);
            break;
        case LLVMCall:
            if (effects_of(effects, value) & EFFECT_POLL)
                LIST_PUSH(arena, &polled, value);
            break;
        case LLVMPHI:
            if (!is_header_phi(&slice, value))
                include_control(&slice, flow_node_of(flow, value), true);
            break;
        default: break;
        }
        if (checks_own_store(value))
            continue;
        if (!compares_with_swap(value)) {
            include_operands(&slice, value);
            continue;
        }
        for (unsigned side = 0; side < 2; side++)
            if (opcode_of(operand(value, side)) == LLVMExtractValue)
                include(&slice, operand(value, side));
    }
    return polled;
}
