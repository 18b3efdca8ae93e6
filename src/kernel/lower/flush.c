/* Under -ftz, flushes single-precision subnormals to zero. A CPU's own flush mode is free but covers doubles too, which
 * a GPU keeps, so a kernel that computes in double precision flushes its floats one by one. */
#include "kernel/lower/flush.h"

#include "kernel/lower/effects.h"
#include "kernel/passes.h"

#include <float.h>

Value subnormal_flushed(Ir *ir, Value value)
{
    Value magnitude = ir_intrinsic(ir, "llvm.fabs", ir->f32, VALUES(value));
    Value is_tiny = ir_compare_float(ir, LLVMRealOLT, magnitude, LLVMConstReal(ir->f32, FLT_MIN));
    Value zero = ir_intrinsic(ir, "llvm.copysign", ir->f32, VALUES(LLVMConstNull(ir->f32), value));
    return ir_select(ir, is_tiny, zero, value);
}

static bool is_arithmetic(Value instruction)
{
    switch (opcode_of(instruction)) {
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFDiv:
    case LLVMFCmp:
    case LLVMFPExt:
    case LLVMFPTrunc: return true;
    default:
        return LLVMIsAIntrinsicInst(instruction) && !calls_intrinsic(instruction, "llvm.fabs") &&
               !calls_intrinsic(instruction, "llvm.copysign");
    }
}

static void flush_function(Compilation *c, Value function)
{
    Ir *ir = c->ir;
    Map is_flushed = {.arena = c->arena};
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        if (!is_arithmetic(instruction))
            continue;
        ir_before(ir, instruction);
        for (unsigned i = 0; i < operand_count(instruction); i++) {
            Value input = operand(instruction, i);
            if (LLVMTypeOf(input) == ir->f32 && !map_get(&is_flushed, input))
                LLVMSetOperand(instruction, i, subnormal_flushed(ir, input));
        }
        if (LLVMTypeOf(instruction) != ir->f32)
            continue;
        ValueList users = users_of(c->arena, instruction);
        ir_after(ir, instruction);
        Value result = subnormal_flushed(ir, instruction);
        map_add(&is_flushed, result);
        FOR_EACH (user, users)
            replace_operand(user, instruction, result);
    }
}

void pass_flush(Compilation *c)
{
    if (!c->options.flush)
        return;
    Effects *effects = effects_analyze(c);
    Map done = {.arena = c->arena};
    FOR_EACH (kernel, c->kernels) {
        if (!(effects_of(effects, kernel->function) & EFFECT_DOUBLE)) {
            kernel->facts.flags |= WARPCC_KERNEL_FLUSHES;
            continue;
        }
        ValueList functions = effects_reach(effects, kernel->function);
        FOR_EACH (function, functions)
            if (map_add(&done, function))
                flush_function(c, function);
    }
}
