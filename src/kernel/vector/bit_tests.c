#include "kernel/vector/bit_tests.h"

static bool is_with(Value value, LLVMOpcode opcode, int64_t constant)
{
    return opcode_of(value) == opcode && operand(value, 1) == ir_int_like(value, constant);
}

static Value test_lowest_bit(Ir *ir, Value value)
{
    Value bit = ir_int_like(value, 1);
    if (opcode_of(value) == LLVMLShr && LLVMIsConstant(operand(value, 1))) {
        bit = ir_binary(ir, LLVMShl, bit, operand(value, 1));
        value = operand(value, 0);
    }
    return ir_compare_int(ir, LLVMIntNE, ir_binary(ir, LLVMAnd, value, bit), 0);
}

/* a ^ ((b & 1) - 1) */
static Value invert_unless_bit(Ir *ir, Value flip)
{
    for (unsigned side = 0; side < 2; side++) {
        Value all = operand(flip, side), other = operand(flip, !side);
        if (is_with(all, LLVMAdd, -1) && is_with(operand(all, 0), LLVMAnd, 1))
            return ir_select(ir, test_lowest_bit(ir, operand(operand(all, 0), 0)), other, ir_not(ir, other));
    }
    return NULL;
}

void bit_tests_select(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        Type type = LLVMTypeOf(instruction);
        if (!is_vector(type))
            continue;
        ir_before(ir, instruction);
        Value better = NULL;
        if (opcode_of(instruction) == LLVMTrunc && element_of(type) == ir->i1)
            better = test_lowest_bit(ir, operand(instruction, 0));
        else if (opcode_of(instruction) == LLVMXor)
            better = invert_unless_bit(ir, instruction);
        if (better)
            replace_instruction(instruction, better);
    }
}
