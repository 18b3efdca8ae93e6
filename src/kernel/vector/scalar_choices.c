#include "kernel/vector/scalar_choices.h"

enum { MAX_CHOICES = 32 };

/* Whether `phi` picks among variables of one type, and is used only to load or store the whole of one. */
static bool picks_a_variable(Value phi, const ValueList *users)
{
    if (operand_count(phi) > MAX_CHOICES || opcode_of(operand(phi, 0)) != LLVMAlloca)
        return false;
    Type type = LLVMGetAllocatedType(operand(phi, 0));
    for (unsigned i = 0; i < operand_count(phi); i++)
        if (opcode_of(operand(phi, i)) != LLVMAlloca || LLVMGetAllocatedType(operand(phi, i)) != type ||
            LLVMGetInstructionParent(operand(phi, i)) != LLVMGetEntryBasicBlock(function_of(phi)))
            return false;
    FOR_EACH (user, *users)
        if (!is_plain_access(user) || accessed_type(user) != type ||
            (opcode_of(user) == LLVMStore && operand(user, 0) == phi))
            return false;
    return true;
}

static unsigned first_edge_with(Value phi, Value variable)
{
    unsigned edge = 0;
    while (operand(phi, edge) != variable)
        edge++;
    return edge;
}

static void access_each(Ir *ir, Value access, Value phi, Value number)
{
    Value result = NULL;
    ir_before(ir, access);
    for (unsigned i = 0; i < operand_count(phi); i++) {
        Value variable = operand(phi, i);
        if (first_edge_with(phi, variable) != i)
            continue;
        Value is_picked = ir_compare_int(ir, LLVMIntEQ, number, i);
        Value held = ir_get(ir, variable);
        if (opcode_of(access) == LLVMStore)
            ir_store(ir, ir_select(ir, is_picked, operand(access, 0), held), variable);
        else
            result = result ? ir_select(ir, is_picked, held, result) : held;
    }
    replace_instruction(access, result);
}

bool scalar_choices_resolve(Ir *ir, Arena *arena, Value function)
{
    ValueList phis = {0};
    bool changed = false;
    FOR_ALL_INSTRUCTIONS (phi, function)
        if (opcode_of(phi) == LLVMPHI && LLVMTypeOf(phi) == ir->pointer)
            LIST_PUSH(arena, &phis, phi);
    FOR_EACH (phi, phis) {
        ValueList users = users_of(arena, phi);
        if (!picks_a_variable(phi, &users))
            continue;
        ir_before(ir, phi);
        Value number = LLVMBuildPhi(ir->builder, ir->i32, "");
        for (unsigned i = 0; i < operand_count(phi); i++)
            LLVMAddIncoming(number, &(Value){ir_i32(ir, first_edge_with(phi, operand(phi, i)))},
                            &(Block){LLVMGetIncomingBlock(phi, i)}, 1);
        FOR_EACH (user, users)
            access_each(ir, user, phi, number);
        replace_instruction(phi, NULL);
        changed = true;
    }
    return changed;
}
