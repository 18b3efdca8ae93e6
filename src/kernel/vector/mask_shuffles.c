#include "kernel/vector/mask_shuffles.h"

static bool picks_zero(Value shuffle, int64_t index)
{
    unsigned length = LLVMGetVectorSize(LLVMTypeOf(operand(shuffle, 0)));
    Value source = operand(shuffle, index >= length);
    Value element = index >= 0 && LLVMIsConstant(source) ? LLVMGetAggregateElement(source, index % length) : NULL;
    return element && LLVMIsNull(element);
}

static void guard(Ir *ir, Value shuffle)
{
    int64_t indices[IR_MAX_VECTOR_LENGTH], is_kept[IR_MAX_VECTOR_LENGTH];
    unsigned count = LLVMGetNumMaskElements(shuffle), zeros = 0;
    for (unsigned i = 0; i < count; i++) {
        is_kept[i] = !picks_zero(shuffle, LLVMGetMaskValue(shuffle, i));
        indices[i] = is_kept[i] ? LLVMGetMaskValue(shuffle, i) : -1;
        zeros += !is_kept[i];
    }
    if (!zeros)
        return;
    ir_before(ir, shuffle);
    Value moved = ir_freeze(ir, ir_shuffle(ir, operand(shuffle, 0), operand(shuffle, 1), indices, count));
    replace_instruction(shuffle, ir_binary(ir, LLVMAnd, moved, ir_int_vector(ir->i1, is_kept, count)));
}

void mask_shuffles_guard(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (shuffle, function)
        if (opcode_of(shuffle) == LLVMShuffleVector && element_of(LLVMTypeOf(shuffle)) == ir->i1)
            guard(ir, shuffle);
}
