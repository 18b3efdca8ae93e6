#include "kernel/vector/turns.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/linear.h"

enum { MAX_DEPTH = 3, LONGEST_PIECE_BYTES = 256, TURN_BYTES = 2048 };

/* How much `value` grows from one gang to the next. A loop's variable keeps the spacing that it starts with. */
static int64_t step_of_gangs(Gang *gang, Value value, unsigned depth)
{
    const Flow *flow = gang->analysis->flow;
    Linear linear = linear_of(gang->ir, value);
    int64_t step = 0;
    for (const Term *term = linear.terms; term < linear.terms + linear.count; term++) {
        const Node *node = opcode_of(term->value) == LLVMPHI ? flow_node_of(flow, term->value) : NULL;
        if (node && node->loop->block == node->block && depth < MAX_DEPTH) {
            unsigned start = flow_contains(node->loop, flow_node(flow, LLVMGetIncomingBlock(term->value, 0)));
            step += term->factor * step_of_gangs(gang, operand(term->value, start), depth + 1);
        } else if (LLVMIsAArgument(term->value) &&
                   term->value == LLVMGetParam(LLVMGetParamParent(term->value), PREPARED_GANG_X)) {
            step += term->factor;
        }
    }
    return step;
}

static bool varies_in(const Gang *gang, const Node *loop, Value value)
{
    return opcode_of(value) && flow_contains(loop, flow_node_of(gang->analysis->flow, value));
}

/* The bytes that the gang accesses, if the next gang's follow them directly; else 0. */
static int64_t piece_bytes(Gang *gang, const Node *loop, Value access)
{
    Value address = address_of(access);
    const Shape *shape = gang_shape(gang, address);
    int64_t bytes = shape_step(shape, 1) * gang->lanes;
    bool is_piece = shape->class_count == 1 && bytes > 0 && bytes <= LONGEST_PIECE_BYTES &&
                    space_of(gang->ir, address) == SPACE_GLOBAL && varies_in(gang, loop, address) &&
                    step_of_gangs(gang, address, 0) == bytes;
    return is_piece ? gang->lanes * (int64_t)ir_size_of(gang->ir, accessed_type(access)) : 0;
}

unsigned turns_trips(Gang *gang, const Node *loop)
{
    int64_t bytes = 0;
    bool has_tile = false;
    if (!gang->may_take_turns || gang->lanes == 1)
        return 0;
    FOR_EACH (node, loop->body) {
        if (node->kind == NODE_LOOP)
            return 0;
        if (node->kind != NODE_BLOCK)
            continue;
        FOR_INSTRUCTIONS (instruction, node->block) {
            if (primitive_of(instruction) == PRIMITIVE_BARRIER)
                return 0;
            int64_t piece = is_plain_access(instruction) ? piece_bytes(gang, loop, instruction) : 0;
            has_tile = has_tile || (piece && linear_starts_burst(gang->ir, instruction));
            bytes += piece;
        }
    }
    return has_tile ? (unsigned)((TURN_BYTES + bytes - 1) / bytes) : 0;
}
