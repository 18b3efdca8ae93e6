#include "kernel/vector/common_stores.h"

#include "kernel/vector/analysis.h"

enum { MAX_ARMS = 8, MAX_DEPTH = 4 };

/* The store after which `arm` only computes and then goes straight on; else NULL. */
static Value closing_store(Block arm)
{
    Value at = LLVMGetBasicBlockTerminator(arm);
    if (LLVMGetNumSuccessors(at) != 1)
        return NULL;
    while (at && is_pure(at) && opcode_of(at) != LLVMCall)
        at = LLVMGetPreviousInstruction(at);
    return at && opcode_of(at) == LLVMStore && is_plain_access(at) ? at : NULL;
}

static bool is_in(Value value, Block block) { return opcode_of(value) && LLVMGetInstructionParent(value) == block; }

/* Whether two arms compute the same from values that come before both. */
static bool are_alike(Value a, Block arm_a, Value b, Block arm_b, unsigned depth)
{
    if (!is_in(a, arm_a) || !is_in(b, arm_b))
        return a == b && !is_in(a, arm_a) && !is_in(b, arm_b);
    bool alike = depth < MAX_DEPTH && is_address_step(a) && shim_is_same_operation(a, b);
    for (unsigned i = 0; alike && i < operand_count(a); i++)
        alike = are_alike(operand(a, i), arm_a, operand(b, i), arm_b, depth + 1);
    return alike;
}

static Value compute_again(Ir *ir, Value value, Block arm)
{
    if (!is_in(value, arm))
        return value;
    Value copy = LLVMInstructionClone(value);
    for (unsigned i = 0; i < operand_count(value); i++)
        LLVMSetOperand(copy, i, compute_again(ir, operand(value, i), arm));
    LLVMInsertIntoBuilder(ir->builder, copy);
    return copy;
}

static bool merge_at(Ir *ir, Block join)
{
    Block arms[MAX_ARMS];
    Value stores[MAX_ARMS], values[MAX_ARMS];
    unsigned count = 0;
    for (LLVMUseRef edge = LLVMGetFirstUse(LLVMBasicBlockAsValue(join)); edge; edge = LLVMGetNextUse(edge), count++) {
        if (count == MAX_ARMS)
            return false;
        arms[count] = LLVMGetInstructionParent(LLVMGetUser(edge));
        stores[count] = closing_store(arms[count]);
        if (!stores[count] || !shim_is_same_operation(stores[0], stores[count]) ||
            (count && !are_alike(address_of(stores[0]), arms[0], address_of(stores[count]), arms[count], 0)))
            return false;
        values[count] = operand(stores[count], 0);
    }
    if (count < 2)
        return false;
    Value value = ir_phi(ir, join, values, arms, count);
    ir_before(ir, first_after_phis(join));
    ir_locate(ir, stores[0]);
    ir_store_aligned(ir, value, compute_again(ir, address_of(stores[0]), arms[0]), LLVMGetAlignment(stores[0]));
    for (unsigned i = 0; i < count; i++)
        replace_instruction(stores[i], NULL);
    return true;
}

bool common_stores_merge(Ir *ir, Value function)
{
    bool changed = false;
    FOR_BLOCKS (block, function)
        while (merge_at(ir, block))
            changed = true;
    return changed;
}
