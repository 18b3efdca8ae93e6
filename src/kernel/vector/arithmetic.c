/* Writes the instructions whose result depends on their operands alone. Lanes that are off compute too, from whatever
 * they hold, so nothing here may trap or promise LLVM anything about them. */
#include "kernel/vector/division.h"

enum { MAX_OPERANDS = 8 };

/* LLVM 22 makes one shift of this, which is undefined in a lane whose count is a constant 0. */
static Value funnel_into_zero(Ir *ir, Value low, Value count)
{
    int64_t most = integer_bits(element_of(LLVMTypeOf(low))) - 1;
    return ir_binary(ir, LLVMLShr, ir_binary_int(ir, LLVMLShr, low, 1),
                     ir_binary_int(ir, LLVMAnd, ir_not(ir, count), most));
}

static Value vector_intrinsic(Gang *gang, Value call, unsigned part)
{
    unsigned id = LLVMGetIntrinsicID(callee_of(call));
    unsigned count = LLVMGetNumArgOperands(call);
    Value arguments[MAX_OPERANDS] = {0};
    for (unsigned i = 0; i < count; i++)
        arguments[i] = shim_intrinsic_keeps_scalar(id, i) ? gang_lane(gang, operand(call, i), 0)
                                                          : gang_part(gang, operand(call, i), part);
    if (calls_intrinsic(call, "llvm.fshl") && LLVMIsNull(arguments[0]))
        return funnel_into_zero(gang->ir, arguments[1], arguments[2]);
    return shim_build_intrinsic(gang->ir->builder, id, gang_part_type(gang, LLVMTypeOf(call)), arguments, count);
}

static Value vector_result(Gang *gang, Value instruction, unsigned part)
{
    Ir *ir = gang->ir;
    LLVMOpcode opcode = opcode_of(instruction);
    if (opcode == LLVMCall)
        return vector_intrinsic(gang, instruction, part);
    if (is_division(opcode))
        return division_part(gang, instruction, part);

    bool first_may_be_scalar = opcode == LLVMSelect || opcode == LLVMGetElementPtr;
    Value a = (first_may_be_scalar ? gang_part_or_scalar : gang_part)(gang, operand(instruction, 0), part);
    if (LLVMIsACastInst(instruction))
        return ir_cast(ir, opcode, a, gang_part_type(gang, LLVMTypeOf(instruction)));
    if (opcode == LLVMFNeg || opcode == LLVMFreeze)
        return (opcode == LLVMFNeg ? ir_negate_float : ir_freeze)(ir, a);

    bool second_may_be_scalar = opcode == LLVMGetElementPtr && is_vector(LLVMTypeOf(a));
    Value b = (second_may_be_scalar ? gang_part_or_scalar : gang_part)(gang, operand(instruction, 1), part);
    switch (opcode) {
    case LLVMICmp: return ir_compare(ir, LLVMGetICmpPredicate(instruction), a, b);
    case LLVMFCmp: return ir_compare_float(ir, LLVMGetFCmpPredicate(instruction), a, b);
    case LLVMSelect: return ir_select(ir, a, b, gang_part(gang, operand(instruction, 2), part));
    case LLVMGetElementPtr: return ir_element(ir, LLVMGetGEPSourceElementType(instruction), a, b);
    default: return ir_binary(ir, arithmetic_opcode(instruction), a, b);
    }
}

/* Extends the index of the lane that is furthest from the wrap that valid indices can be near: lanes that are off
 * often hold an unsigned -1, but no lane that is on holds an index near 2^32, or a signed one near -2^31. */
static Value extend_index(Gang *gang, Value extension, unsigned leader)
{
    Ir *ir = gang->ir;
    const Shape *shape = gang_shape(gang, extension);
    bool is_signed = is_sign_extension(extension);
    unsigned anchor = leader;
    for (unsigned lane = leader; lane < gang->lanes; lane++)
        if (shape->leader[lane] == leader && (shape->offset[lane] < shape->offset[anchor]) == is_signed)
            anchor = lane;

    gang_limit_allocations(gang, indexed_element_size(ir, extension) * 3 / (is_signed ? 2 : 1));
    Value extended = ir_resize(ir, gang_lane(gang, operand(extension, 0), anchor), ir->i64, is_signed);
    return ir_binary_int(ir, LLVMAdd, extended, -shape_step(shape, anchor));
}

static Value scalar_extension(Gang *gang, Value extension, unsigned leader)
{
    Value narrow = operand(extension, 0);
    const Shape *shape = gang_shape(gang, narrow);
    bool is_signed = is_sign_extension(extension);
    if (is_signed && shape->widens)
        return ir_resize(gang->ir, gang_wide_lane(gang, narrow, leader), LLVMTypeOf(extension), true);
    if (!shape_never_carries(gang->analysis->shapes, shape) && gang_shape(gang, extension)->has_offsets &&
        indexed_element_size(gang->ir, extension))
        return extend_index(gang, extension, leader);
    return ir_resize(gang->ir, gang_lane(gang, narrow, leader), LLVMTypeOf(extension), is_signed);
}

static Value scalar_result(Gang *gang, Value instruction, unsigned leader)
{
    Ir *ir = gang->ir;
    LLVMOpcode opcode = opcode_of(instruction);
    bool is_uniform = shape_is_uniform(gang_shape(gang, instruction));
    if (!is_uniform && is_extension(instruction))
        return scalar_extension(gang, instruction, leader);

    Value operands[MAX_OPERANDS];
    unsigned count = operand_count(instruction) - (opcode == LLVMCall);
    bool has_uniform_operands = true;
    for (unsigned i = 0; i < count; i++) {
        operands[i] = gang_lane(gang, operand(instruction, i), leader);
        has_uniform_operands &= shape_is_uniform(gang_shape(gang, operand(instruction, i)));
    }
    if (!has_uniform_operands && count == 2 && LLVMIsABinaryOperator(instruction))
        return (division_may_trap(instruction) ? division_without_trap : ir_binary)(ir, arithmetic_opcode(instruction),
                                                                                    operands[0], operands[1]);
    Value copy = ir_copy(ir, instruction, operands, count);
    if (!has_uniform_operands)
        shim_drop_poison_flags(copy);
    return copy;
}

/* Arithmetic that does not wrap in the lanes that are on can be done in 64 bits, where it wraps in none. */
static bool computes_wide(Gang *gang, Value instruction)
{
    const Shape *shape = gang_shape(gang, instruction);
    return shape->widens && !shape_is_uniform(shape) && has_no_signed_wrap(instruction) &&
           gang_shape(gang, operand(instruction, 0))->widens && gang_shape(gang, operand(instruction, 1))->widens;
}

void widen_arithmetic(Gang *gang, Value instruction)
{
    const Shape *shape = gang_shape(gang, instruction);
    if (shape->is_constant)
        return;
    Held *held = gang_define(gang, instruction);
    for (unsigned part = 0; held->parts && part < gang->part_count; part++)
        if (shape->twin[part] == part)
            held->parts[part] = vector_result(gang, instruction, part);
    if (!held->scalars)
        return;
    if (computes_wide(gang, instruction))
        held->wide = ARENA_ARRAY(gang->arena, Value, gang->lanes);
    for (unsigned lane = 0; lane < gang->lanes; lane++) {
        if (shape->leader[lane] != lane)
            continue;
        held->scalars[lane] = scalar_result(gang, instruction, lane);
        if (held->wide) {
            Value a = gang_wide_lane(gang, operand(instruction, 0), lane);
            Value b = gang_wide_lane(gang, operand(instruction, 1), lane);
            held->wide[lane] = ir_binary(gang->ir, arithmetic_opcode(instruction), a, b);
        }
    }
}
