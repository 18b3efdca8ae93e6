#include "kernel/vector/premises.h"

enum { MAX_PREMISES = 16, MAX_DEPTH = 4 };

/* Whether `condition` is `holds` only if its first two operands are, as `&&` is true or `||` false. Returns the index
 * of the second, which a select has in either place; else 0. */
static unsigned joined_operand(Value condition, bool holds)
{
    if (opcode_of(condition) == (holds ? LLVMAnd : LLVMOr))
        return 1;
    bool is_logic =
        opcode_of(condition) == LLVMSelect && operand(condition, 1 + holds) == ir_int_like(condition, !holds);
    return is_logic ? 2 - holds : 0;
}

static void add(Analysis *analysis, Value condition, bool holds, unsigned depth, Comparisons *found)
{
    unsigned second = depth < MAX_DEPTH ? joined_operand(condition, holds) : 0;
    if (second) {
        add(analysis, operand(condition, 0), holds, depth + 1, found);
        add(analysis, operand(condition, second), holds, depth + 1, found);
    } else if (opcode_of(condition) == LLVMICmp) {
        bool swaps = shape_is_uniform(analysis_shape(analysis, operand(condition, 0)));
        LIST_PUSH(analysis->shapes->arena, found,
                  (Comparison){shim_predicate(condition, !holds, swaps), operand(condition, swaps),
                               operand(condition, !swaps)});
    }
}

Comparisons premises_of(Analysis *analysis, const Node *node)
{
    Comparisons found = {0};
    for (; node->loop && found.count < MAX_PREMISES; node = flow_parent(node)) {
        const Node *fork = node->dominator;
        if (!fork || fork->kind != NODE_BLOCK || fork->target_count != 2 || node->edge_count != 1)
            continue;
        Value branch = LLVMGetBasicBlockTerminator(fork->block);
        add(analysis, LLVMGetCondition(branch), LLVMGetSuccessor(branch, 0) == node->block, 0, &found);
    }
    return found;
}
