#include "kernel/lower/halves.h"

enum { GPU_HALF_NAN = 0x7fff };

static Value widened(Ir *ir, Value operation, unsigned index)
{
    return ir_cast(ir, LLVMFPExt, operand(operation, index), ir->f32);
}

/* Rounding to odd keeps a trace of what was lost, so that the second rounding gives what a single one would. */
static Value sum_to_odd(Ir *ir, Value a, Value b)
{
    Value sum = ir_binary(ir, LLVMFAdd, a, b);
    /* Only its sign matters. One term is exact, and the other has that sign or is zero. */
    Value lost_of_a = ir_binary(ir, LLVMFSub, a, ir_binary(ir, LLVMFSub, sum, b));
    Value lost = ir_binary(ir, LLVMFAdd, lost_of_a, ir_binary(ir, LLVMFSub, b, ir_binary(ir, LLVMFSub, sum, a)));
    Value bits = ir_cast(ir, LLVMBitCast, sum, ir->i32);
    Value signs = ir_binary(ir, LLVMXor, bits, ir_cast(ir, LLVMBitCast, lost, ir->i32));
    Value truncated = ir_binary(ir, LLVMAdd, bits, ir_binary_int(ir, LLVMAShr, signs, 31));
    Value is_inexact = ir_compare_float(ir, LLVMRealONE, lost, LLVMConstNull(ir->f32));
    return ir_cast(ir, LLVMBitCast, ir_select(ir, is_inexact, ir_binary_int(ir, LLVMOr, truncated, 1), bits), ir->f32);
}

void halves_widen(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (operation, function) {
        Type type = LLVMTypeOf(operation);
        LLVMOpcode opcode = opcode_of(operation);
        if (!is_kind(type, LLVMHalfTypeKind))
            continue;
        bool is_fused = calls_intrinsic(operation, "llvm.fma");
        if (!is_fused && opcode != LLVMFAdd && opcode != LLVMFSub && opcode != LLVMFMul)
            continue;
        ir_before(ir, operation);
        Value left = widened(ir, operation, 0);
        Value wide = ir_binary(ir, is_fused ? LLVMFMul : opcode, left, widened(ir, operation, 1));
        if (is_fused) /* whose product is exact */
            wide = sum_to_odd(ir, wide, widened(ir, operation, 2));
        Type word = ir_integer_type(ir, 16);
        Value rounded = ir_cast(ir, LLVMBitCast, ir_cast(ir, LLVMFPTrunc, wide, type), word);
        Value bits = ir_select(ir, ir_compare_float(ir, LLVMRealUNO, wide, wide), ir_int(word, GPU_HALF_NAN), rounded);
        replace_instruction(operation, ir_cast(ir, LLVMBitCast, bits, type));
    }
}
