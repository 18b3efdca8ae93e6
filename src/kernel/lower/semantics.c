/* Spells out what a GPU does where LLVM leaves the result undefined, and turns operations that a CPU would hand to libm
 * into calls of the device library.
 * Requires: nothing has been optimised, and the library is not linked: its code means what C says. */
#include "kernel/passes.h"

#include <string.h>

static void define_shift(Ir *ir, Value shift)
{
    Value value = operand(shift, 0);
    Value count = operand(shift, 1);
    int64_t bits = integer_bits(element_of(LLVMTypeOf(value)));
    int64_t constant;
    if (constant_of(count, &constant) && constant >= 0 && constant < bits)
        return;
    /* The hardware reads 32 bits of the count, and shifts everything out if that is the width or more. */
    if (bits > 32)
        count = ir_binary_int(ir, LLVMAnd, count, UINT32_MAX);
    Value fits = ir_compare_int(ir, LLVMIntULT, count, bits);
    if (opcode_of(shift) == LLVMAShr) {
        LLVMSetOperand(shift, 1, ir_select(ir, fits, count, ir_int_like(count, bits - 1)));
        return;
    }
    Value shifted = ir_binary(ir, opcode_of(shift), value, count);
    replace_instruction(shift, ir_select(ir, fits, shifted, ir_int_like(value, 0)));
}

/* Division never traps. By zero it gives all ones. */
static void define_division(Ir *ir, Value division)
{
    Value dividend = operand(division, 0);
    Value divisor = operand(division, 1);
    int64_t constant;
    if (constant_of(divisor, &constant) && constant != 0 && constant != -1)
        return;
    LLVMOpcode opcode = opcode_of(division);
    Value by_zero = ir_compare_int(ir, LLVMIntEQ, divisor, 0);
    Value special = ir_int_like(divisor, -1);
    Value is_special = by_zero;
    /* The guard looks at the divisor alone, so that a divisor that all lanes share stays shared. */
    if (opcode == LLVMSDiv || opcode == LLVMSRem) {
        Value by_minus_one = ir_compare_int(ir, LLVMIntEQ, divisor, -1);
        Value zero = ir_int_like(divisor, 0);
        Value result = opcode == LLVMSDiv ? ir_binary(ir, LLVMSub, zero, dividend) : zero;
        is_special = ir_binary(ir, LLVMOr, by_zero, by_minus_one);
        special = ir_select(ir, by_zero, special, result);
    }
    Value safe = ir_select(ir, is_special, ir_int_like(divisor, 1), divisor);
    Value quotient = ir_binary(ir, opcode, dividend, safe);
    replace_instruction(division, ir_select(ir, is_special, special, quotient));
}

/* A cast saturates at 32 or 64 bits, and is then truncated. */
static void define_cast(Compilation *c, Value cast, bool is_signed)
{
    Ir *ir = c->ir;
    Value value = operand(cast, 0);
    unsigned bits = integer_bits(LLVMTypeOf(cast));
    if (!bits || bits > 64)
        return;
    bool is_double = LLVMTypeOf(value) == ir->f64;
    if (!is_double && LLVMTypeOf(value) != ir->f32)
        value = ir_cast(ir, LLVMFPExt, value, ir->f32);
    const char *name = arena_format(c->arena, "__nv_%s2%s%s_rz", is_double ? "double" : "float", is_signed ? "" : "u",
                                    bits > 32 ? "ll" : "int");
    Value wide = ir_call_named(ir, name, bits > 32 ? ir->i64 : ir->i32, VALUES(value));
    replace_instruction(cast, ir_resize(ir, wide, LLVMTypeOf(cast), is_signed));
}

static void call_maths(Compilation *c, Value instruction, const char *stem, unsigned count)
{
    Type type = LLVMTypeOf(instruction);
    if (type != c->ir->f32 && type != c->ir->f64)
        return;
    Value arguments[] = {operand(instruction, 0), operand(instruction, count - 1)};
    const char *name = arena_format(c->arena, "__nv_%s%s", stem, type == c->ir->f32 ? "f" : "");
    replace_instruction(instruction, ir_call_named(c->ir, name, type, arguments, count));
}

static void define_call(Compilation *c, Value call)
{
    static const char *const maths[] = {
        "llvm.sin",  "llvm.cos",   "llvm.tan",  "llvm.asin", "llvm.acos",  "llvm.atan",  "llvm.atan2",
        "llvm.sinh", "llvm.cosh",  "llvm.tanh", "llvm.exp",  "llvm.exp2",  "llvm.exp10", "llvm.log",
        "llvm.log2", "llvm.log10", "llvm.pow",  "llvm.powi", "llvm.ldexp", "llvm.round",
    };
    if (!c->options.debug)
        remove_attribute(call, "noinline");
    bool is_signed_cast = calls_intrinsic(call, "llvm.fptosi.sat");
    if (is_signed_cast || calls_intrinsic(call, "llvm.fptoui.sat")) {
        define_cast(c, call, is_signed_cast);
        return;
    }
    if (calls_intrinsic(call, "llvm.trap") || calls_intrinsic(call, "llvm.debugtrap")) {
        ir_call_named(c->ir, "__warpcc_trap", c->ir->none, NULL, 0);
        replace_instruction(call, NULL);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(maths); i++) {
        if (calls_intrinsic(call, maths[i])) {
            call_maths(c, call, maths[i] + strlen("llvm."), LLVMGetNumArgOperands(call));
            return;
        }
    }
}

void pass_semantics(Compilation *c)
{
    FOR_FUNCTIONS (function, c->device) {
        FOR_ALL_INSTRUCTIONS (instruction, function) {
            ir_before(c->ir, instruction);
            switch (opcode_of(instruction)) {
            case LLVMShl:
            case LLVMLShr:
            case LLVMAShr: define_shift(c->ir, instruction); break;
            case LLVMSDiv:
            case LLVMSRem:
            case LLVMUDiv:
            case LLVMURem: define_division(c->ir, instruction); break;
            case LLVMFRem: call_maths(c, instruction, "fmod", 2); break;
            case LLVMCall: define_call(c, instruction); break;
            default: break;
            }
        }
    }
}
