#include "kernel/vector/wide_masks.h"

#include "kernel/ir/optimize.h"

typedef struct {
    Ir *ir;
    Type narrow, wide;
    Map wide_of;
} Widening;

static Value widened(Widening *w, Value mask)
{
    return LLVMIsConstant(mask) ? ir_cast(w->ir, LLVMSExt, mask, w->wide) : map_get(&w->wide_of, mask);
}

static Value widened_operand(Widening *w, Value instruction, unsigned index)
{
    Value value = operand(instruction, index);
    if (LLVMTypeOf(value) == w->narrow)
        return widened(w, value);
    return ir_splat(w->ir, ir_cast(w->ir, LLVMSExt, value, w->ir->i32), LLVMGetVectorSize(w->wide));
}

static bool combines_masks(const Widening *w, Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    if (opcode == LLVMShuffleVector)
        return LLVMTypeOf(instruction) == w->narrow && LLVMTypeOf(operand(instruction, 0)) == w->narrow;
    return LLVMTypeOf(instruction) == w->narrow && (opcode == LLVMAnd || opcode == LLVMOr || opcode == LLVMXor ||
                                                    opcode == LLVMSelect || opcode == LLVMFreeze || opcode == LLVMPHI);
}

static Value shuffle_like(Ir *ir, Value shuffle, Value a, Value b)
{
    int64_t indices[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < LLVMGetNumMaskElements(shuffle); i++)
        indices[i] = LLVMGetMaskValue(shuffle, i);
    return ir_shuffle(ir, a, b, indices, LLVMGetNumMaskElements(shuffle));
}

/* Nothing optimises after this, so a plain `and` may stand for a select. */
static Value widen(Widening *w, Value instruction)
{
    Ir *ir = w->ir;
    LLVMOpcode opcode = opcode_of(instruction);
    if (opcode == LLVMPHI) {
        ir_before(ir, instruction);
        return LLVMBuildPhi(ir->builder, w->wide, "");
    }
    ir_after(ir, instruction);
    if (!combines_masks(w, instruction))
        return ir_freeze(ir, ir_cast(ir, LLVMSExt, instruction, w->wide));
    Value a = widened_operand(w, instruction, 0);
    if (opcode == LLVMFreeze)
        return a;
    Value b = widened_operand(w, instruction, 1);
    if (opcode == LLVMShuffleVector)
        return shuffle_like(ir, instruction, a, b);
    if (opcode != LLVMSelect)
        return ir_binary(ir, opcode, a, b);
    Value yes = ir_binary(ir, LLVMAnd, a, b);
    return ir_binary(ir, LLVMOr, yes, ir_binary(ir, LLVMAnd, ir_not(ir, a), widened_operand(w, instruction, 2)));
}

static void join_incoming(Widening *w, Value phi)
{
    for (unsigned i = 0; i < operand_count(phi); i++) {
        Value incoming = LLVMIsUndef(operand(phi, i)) ? LLVMConstNull(w->wide) : widened(w, operand(phi, i));
        LLVMAddIncoming(widened(w, phi), &incoming, (Block[]){LLVMGetIncomingBlock(phi, i)}, 1);
    }
}

/* Blends and masked accesses look only at each element's sign. */
static void narrow_at_uses(Widening *w, Arena *arena, Value mask)
{
    ValueList users = users_of(arena, mask);
    FOR_EACH (user, users) {
        bool is_local = !combines_masks(w, mask) && LLVMGetInstructionParent(user) == LLVMGetInstructionParent(mask);
        if (is_local || combines_masks(w, user))
            continue;
        ir_before(w->ir, user);
        replace_operand(user, mask, ir_compare_int(w->ir, LLVMIntSLT, widened(w, mask), 0));
    }
}

static void widen_with_operands(Widening *w, Value mask)
{
    if (map_get(&w->wide_of, mask))
        return;
    for (unsigned i = 0; combines_masks(w, mask) && opcode_of(mask) != LLVMPHI && i < operand_count(mask); i++)
        if (opcode_of(operand(mask, i)) && LLVMTypeOf(operand(mask, i)) == w->narrow)
            widen_with_operands(w, operand(mask, i));
    map_put(&w->wide_of, mask, widen(w, mask));
}

void wide_masks_apply(Compilation *c, Value function, unsigned lanes)
{
    Ir *ir = c->ir;
    Widening w = {ir, LLVMVectorType(ir->i1, lanes), LLVMVectorType(ir->i32, lanes), {.arena = c->arena}};
    ValueList masks = {0};
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (LLVMTypeOf(instruction) == w.narrow)
            LIST_PUSH(c->arena, &masks, instruction);
    FOR_EACH (mask, masks)
        widen_with_operands(&w, mask);
    FOR_EACH (mask, masks) {
        if (opcode_of(mask) == LLVMPHI)
            join_incoming(&w, mask);
        narrow_at_uses(&w, c->arena, mask);
    }
    optimize_function(c, function, "adce");
}
