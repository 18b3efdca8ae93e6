#include "kernel/vector/llvm_faults.h"

#include "kernel/vector/unmask.h"

static bool picks_zero(Value shuffle, int64_t index)
{
    unsigned length = LLVMGetVectorSize(LLVMTypeOf(operand(shuffle, 0)));
    Value source = operand(shuffle, index >= length);
    Value element = index >= 0 && LLVMIsConstant(source) ? LLVMGetAggregateElement(source, index % length) : NULL;
    return element && LLVMIsNull(element);
}

/* To shift zeros into a slice of a mask register, LLVM 22 shifts the whole register, and brings in other lanes. */
static void take_zeros_from_and(Ir *ir, Value shuffle)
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

/* Where one lane is stored and its value was truncated, LLVM 22 stores it at its former width. */
static void store_lone_lane(Ir *ir, Value store)
{
    Value mask = unmask_mask_of(store);
    unsigned on = 0;
    for (unsigned i = 0; i < LLVMGetVectorSize(LLVMTypeOf(mask)) && LLVMIsConstant(mask); i++)
        on += LLVMGetAggregateElement(mask, i) == ir_int(ir->i1, 1);
    if (on != 1)
        return;
    ir_before(ir, store);
    unmask_store_in_runs(ir, store);
    replace_instruction(store, NULL);
}

/* LLVM 22 lets an element that an `or` or an `and` overrules be any other, and then finds the result poisoned. */
static Value without_poison(Value value)
{
    if (LLVMIsPoison(value))
        return LLVMGetUndef(LLVMTypeOf(value));
    if (!LLVMIsAConstantVector(value))
        return value;
    Value elements[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < operand_count(value); i++)
        elements[i] = without_poison(operand(value, i));
    return LLVMConstVector(elements, operand_count(value));
}

/* LLVM 22 merges a masked load into a select by the same mask, and so moves it past any store between them. */
void llvm_faults_pin_loads(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (load, function) {
        if (!calls_intrinsic(load, "llvm.masked.load") || LLVMIsConstant(unmask_mask_of(load)))
            continue;
        ir_after(ir, load);
        Value pin = ir_freeze(ir, load);
        LLVMReplaceAllUsesWith(load, pin);
        LLVMSetOperand(pin, 0, load);
    }
}

void llvm_faults_avoid(Ir *ir, Value function, const Cpu *cpu)
{
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        if (opcode_of(instruction) == LLVMFreeze && calls_intrinsic(operand(instruction, 0), "llvm.masked.load"))
            replace_instruction(instruction, operand(instruction, 0));
        else if (cpu->has_masks && calls_intrinsic(instruction, "llvm.masked.store"))
            store_lone_lane(ir, instruction);
        else if (cpu->has_masks && opcode_of(instruction) == LLVMShuffleVector &&
                 element_of(LLVMTypeOf(instruction)) == ir->i1)
            take_zeros_from_and(ir, instruction);
    }
    FOR_ALL_INSTRUCTIONS (instruction, function)
        for (unsigned i = 0; i < operand_count(instruction); i++)
            if (is_vector(LLVMTypeOf(operand(instruction, i))) && LLVMIsConstant(operand(instruction, i)))
                LLVMSetOperand(instruction, i, without_poison(operand(instruction, i)));
}
