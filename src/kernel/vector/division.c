#include "kernel/vector/division.h"

static bool is_signed_division(LLVMOpcode opcode) { return opcode == LLVMSDiv || opcode == LLVMSRem; }

bool division_may_trap(Value instruction)
{
    int64_t divisor;
    return is_division(opcode_of(instruction)) && !(constant_of(operand(instruction, 1), &divisor) && divisor > 0);
}

Value division_without_trap(Ir *ir, LLVMOpcode opcode, Value dividend, Value divisor)
{
    dividend = ir_freeze(ir, dividend);
    divisor = ir_freeze(ir, divisor);
    Value traps = ir_compare_int(ir, LLVMIntEQ, divisor, 0);
    if (is_signed_division(opcode)) {
        int64_t bits = integer_bits(element_of(LLVMTypeOf(divisor)));
        Value lowest = ir_binary_int(ir, LLVMShl, ir_int_like(divisor, 1), bits - 1);
        Value is_lowest = ir_compare(ir, LLVMIntEQ, dividend, lowest);
        Value overflows = ir_binary(ir, LLVMAnd, is_lowest, ir_compare_int(ir, LLVMIntEQ, divisor, -1));
        traps = ir_binary(ir, LLVMOr, traps, overflows);
    }
    return ir_binary(ir, opcode, dividend, ir_select(ir, traps, ir_int_like(divisor, 1), divisor));
}

/* Doubles divide exactly up to 32 bits. Moving the dividend half a step
 * from zero keeps the quotient so far from a whole number that even a rounded reciprocal gives the right one. */
static Value divide_as_doubles(Gang *gang, Value division, unsigned part)
{
    Ir *ir = gang->ir;
    LLVMOpcode opcode = opcode_of(division);
    LLVMOpcode to_double = is_signed_division(opcode) ? LLVMSIToFP : LLVMUIToFP;
    Type doubles = gang_part_type(gang, ir->f64);
    Value dividend = gang_part(gang, operand(division, 0), part);
    Value divisor = gang_part_or_scalar(gang, operand(division, 1), part);
    Value top = ir_cast(ir, to_double, dividend, doubles);
    Value bottom = ir_cast(ir, to_double, divisor, ir_type_like(ir->f64, LLVMTypeOf(divisor)));
    Value ratio;
    if (is_vector(LLVMTypeOf(divisor))) {
        ratio = ir_binary(ir, LLVMFDiv, top, bottom);
    } else {
        Value reciprocal = ir_binary(ir, LLVMFDiv, LLVMConstReal(ir->f64, 1), bottom);
        Value half = ir_splat(ir, LLVMConstReal(ir->f64, 0.5), gang->part_lanes);
        Value nudged = ir_binary(ir, LLVMFAdd, top, ir_intrinsic(ir, "llvm.copysign", doubles, VALUES(half, top)));
        ratio = ir_binary(ir, LLVMFMul, nudged, ir_splat(ir, reciprocal, gang->part_lanes));
    }
    Value quotient = ir_cast(ir, is_signed_division(opcode) ? LLVMFPToSI : LLVMFPToUI, ratio, LLVMTypeOf(dividend));
    if (opcode == LLVMSDiv || opcode == LLVMUDiv)
        return quotient;
    return ir_binary(ir, LLVMSub, dividend,
                     ir_binary(ir, LLVMMul, quotient, gang_part(gang, operand(division, 1), part)));
}

static Value magnitude_of(Ir *ir, Value value, bool is_signed)
{
    return is_signed ? ir_intrinsic(ir, "llvm.abs", LLVMTypeOf(value), VALUES(value, ir_int(ir->i1, 0))) : value;
}

/* A reciprocal that is a few places too small gives a quotient that is never too large, and leaves a remainder below
 * 2^16 divisors. Dividing that again leaves at most one. */
static Value divide_in_two_steps(Gang *gang, Value division, unsigned part)
{
    Ir *ir = gang->ir;
    LLVMOpcode opcode = opcode_of(division);
    bool is_signed = is_signed_division(opcode);
    Value dividend = gang_part(gang, operand(division, 0), part);
    Value signed_divisor = gang_part(gang, operand(division, 1), part);
    Value divisor = magnitude_of(ir, signed_divisor, is_signed);
    Value bottom = magnitude_of(ir, gang_part_or_scalar(gang, operand(division, 1), part), is_signed);
    Type doubles = gang_part_type(gang, ir->f64);
    Value nearly_one = LLVMConstReal(ir->f64, 1 - 0x1p-50);
    bool is_shared = !is_vector(LLVMTypeOf(bottom));
    Value reciprocal = ir_binary(ir, LLVMFDiv, is_shared ? nearly_one : ir_splat(ir, nearly_one, gang->part_lanes),
                                 ir_cast(ir, LLVMUIToFP, bottom, is_shared ? ir->f64 : doubles));
    reciprocal = is_shared ? ir_splat(ir, reciprocal, gang->part_lanes) : reciprocal;

    Value rest = magnitude_of(ir, dividend, is_signed);
    Value quotient = ir_int_like(rest, 0);
    for (int step = 0; step < 2; step++) {
        Value ratio = ir_binary(ir, LLVMFMul, ir_cast(ir, LLVMUIToFP, rest, doubles), reciprocal);
        Value digit = ir_cast(ir, LLVMFPToUI, ratio, LLVMTypeOf(rest));
        quotient = ir_binary(ir, LLVMAdd, quotient, digit);
        rest = ir_binary(ir, LLVMSub, rest, ir_binary(ir, LLVMMul, digit, divisor));
    }
    bool wants_quotient = opcode == LLVMSDiv || opcode == LLVMUDiv;
    Value result = wants_quotient ? quotient : rest;
    Value corrected = wants_quotient ? ir_binary_int(ir, LLVMAdd, quotient, 1) : ir_binary(ir, LLVMSub, rest, divisor);
    result = ir_select(ir, ir_compare(ir, LLVMIntUGE, rest, divisor), corrected, result);
    if (!is_signed)
        return result;
    Value sign = wants_quotient ? ir_binary(ir, LLVMXor, dividend, signed_divisor) : dividend;
    return ir_select(ir, ir_compare_int(ir, LLVMIntSLT, sign, 0),
                     ir_binary(ir, LLVMSub, ir_int_like(result, 0), result), result);
}

Value division_part(Gang *gang, Value division, unsigned part)
{
    unsigned bits = integer_bits(LLVMTypeOf(division));
    int64_t constant;
    bool is_shift = constant_of(operand(division, 1), &constant) && constant > 0 && !(constant & (constant - 1));
    if (bits <= 32 && division_may_trap(division))
        return divide_as_doubles(gang, division, part);
    /* Only AVX-512 converts and multiplies 64-bit integers in vectors. */
    if (bits == 64 && !is_shift && gang->cpu->level >= WARPCC_CPU_AVX512)
        return divide_in_two_steps(gang, division, part);
    Value dividend = gang_part(gang, operand(division, 0), part);
    Value divisor = gang_part(gang, operand(division, 1), part);
    return (division_may_trap(division) ? division_without_trap : ir_binary)(gang->ir, opcode_of(division), dividend,
                                                                             divisor);
}
