#include "kernel/lower/atomics.h"

#include "kernel/lower/context.h"
#include "kernel/lower/flush.h"

static bool is_float_add(Ir *ir, Value atomic)
{
    return opcode_of(atomic) == LLVMAtomicRMW && LLVMGetAtomicRMWBinOp(atomic) == LLVMAtomicRMWBinOpFAdd &&
           LLVMTypeOf(atomic) == ir->f32;
}

bool atomic_settles(Value atomic)
{
    if (opcode_of(atomic) != LLVMAtomicRMW || LLVMGetOrdering(atomic) != LLVMAtomicOrderingMonotonic)
        return false;
    switch (LLVMGetAtomicRMWBinOp(atomic)) {
    case LLVMAtomicRMWBinOpMax:
    case LLVMAtomicRMWBinOpMin:
    case LLVMAtomicRMWBinOpUMax:
    case LLVMAtomicRMWBinOpUMin:
    case LLVMAtomicRMWBinOpAnd:
    case LLVMAtomicRMWBinOpOr: return true;
    default: return false;
    }
}

/* No CPU has these, and for Arm, LLVM 19 does not make a loop of them. */
static bool wraps_round(Value atomic)
{
    return opcode_of(atomic) == LLVMAtomicRMW && (LLVMGetAtomicRMWBinOp(atomic) == LLVMAtomicRMWBinOpUIncWrap ||
                                                  LLVMGetAtomicRMWBinOp(atomic) == LLVMAtomicRMWBinOpUDecWrap);
}

static bool is_private(Space space) { return space == SPACE_SHARED || space == SPACE_LOCAL; }

static Value flushed_unless(Ir *ir, Value keep, Value value)
{
    return ir_select(ir, keep, value, subnormal_flushed(ir, value));
}

Value atomic_result(Ir *ir, Value atomic, Value old, Value argument, Value is_shared)
{
    if (!is_float_add(ir, atomic))
        return shim_build_atomic_value(ir->builder, atomic, old, argument);
    Value sum = ir_binary(ir, LLVMFAdd, old, argument);
    if (is_shared == ir_int(ir->i1, 1))
        return sum;
    /* A subnormal is lost in the rounding of any larger sum. A branch keeps the flushing out of the way of the rest. */
    Value result = ir_variable(ir, ir->f32);
    ir_store(ir, sum, result);
    Value magnitude = ir_intrinsic(ir, "llvm.fabs", ir->f32, VALUES(sum));
    IrIf is_large = ir_if_likely(ir, ir_compare_float(ir, LLVMRealUGE, magnitude, LLVMConstReal(ir->f32, 0x1p-96)));
    ir_else(ir, &is_large);
    sum = ir_binary(ir, LLVMFAdd, flushed_unless(ir, is_shared, old), flushed_unless(ir, is_shared, argument));
    ir_store(ir, flushed_unless(ir, is_shared, sum), result);
    ir_end_if(ir, &is_large);
    return ir_get(ir, result);
}

static Type bits_of(Ir *ir, Type type)
{
    return is_kind(type, LLVMPointerTypeKind) ? type : ir_integer_type(ir, 8 * (unsigned)ir_size_of(ir, type));
}

AtomicUpdate atomic_begin(Ir *ir, Value atomic, Space space, Value address)
{
    Type type = accessed_type(atomic);
    AtomicUpdate update = {address, .is_shared = ir_int(ir->i1, is_private(space)), .settles = atomic_settles(atomic)};
    if (is_private(space)) {
        update.old = ir_load(ir, type, address);
        return update;
    }
    if (space == SPACE_UNKNOWN && is_float_add(ir, atomic))
        update.is_shared = context_is_shared(ir, address);
    update.ordering = LLVMGetOrdering(atomic);
    Value first = ir_load_aligned(ir, bits_of(ir, type), address, (unsigned)ir_size_of(ir, type));
    LLVMSetOrdering(first, LLVMAtomicOrderingMonotonic);
    update.last_seen = ir_variable(ir, LLVMTypeOf(first));
    ir_store(ir, first, update.last_seen);
    update.retry = ir_loop(ir);
    update.old = ir_cast(ir, LLVMBitCast, ir_get(ir, update.last_seen), type);
    return update;
}

void atomic_commit(Ir *ir, const AtomicUpdate *update, Value result)
{
    if (!update->last_seen) {
        ir_store(ir, result, update->address);
        return;
    }
    Value expected = ir_get(ir, update->last_seen);
    Value desired = ir_cast(ir, LLVMBitCast, result, LLVMTypeOf(expected));
    IrIf changes = ir_if(ir, update->settles ? ir_compare(ir, LLVMIntNE, desired, expected) : ir_int(ir->i1, 1));
    ir_store(ir, ir_compare_and_swap(ir, update->address, expected, desired, update->ordering), update->last_seen);
    ir_end_if(ir, &changes);
    ir_repeat_while(ir, update->retry, ir_compare(ir, LLVMIntNE, ir_get(ir, update->last_seen), expected));
}

Value atomic_emit(Ir *ir, Value atomic, Space space, const Value *operands)
{
    bool is_swap = opcode_of(atomic) == LLVMAtomicCmpXchg;
    if (!is_private(space) && !is_float_add(ir, atomic) && !atomic_settles(atomic) && !wraps_round(atomic)) {
        Value copy = ir_copy(ir, atomic, operands, operand_count(atomic));
        if (!is_swap)
            return copy;
        LLVMSetWeak(copy, false);
        return ir_field(ir, copy, 0);
    }
    AtomicUpdate update = atomic_begin(ir, atomic, space, operands[0]);
    Value result = is_swap ? ir_select(ir, ir_compare(ir, LLVMIntEQ, update.old, operands[1]), operands[2], update.old)
                           : atomic_result(ir, atomic, update.old, operands[1], update.is_shared);
    atomic_commit(ir, &update, result);
    return update.old;
}

void atomic_simplify_swaps(Ir *ir, Arena *arena, Value function)
{
    ValueList swaps = {0};
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (opcode_of(instruction) == LLVMAtomicCmpXchg)
            LIST_PUSH(arena, &swaps, instruction);
    FOR_EACH (swap, swaps) {
        ValueList users = users_of(arena, swap);
        ir_after(ir, swap);
        Value old = ir_field(ir, swap, 0);
        Value fields[] = {old, ir_compare(ir, LLVMIntEQ, old, operand(swap, 1))};
        FOR_EACH (user, users) {
            if (opcode_of(user) == LLVMExtractValue) {
                replace_instruction(user, fields[*LLVMGetIndices(user)]);
                continue;
            }
            ir_after(ir, fields[1]);
            Value pair = LLVMBuildInsertValue(ir->builder, LLVMGetPoison(LLVMTypeOf(swap)), old, 0, "");
            replace_operand(user, swap, LLVMBuildInsertValue(ir->builder, pair, fields[1], 1, ""));
        }
    }
}
