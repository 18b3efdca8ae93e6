#include "kernel/thread/fma.h"

#include "kernel/host/machine.h"

#include <string.h>

static Value hardware_fma(Ir *ir, Value fma)
{
    Type type = LLVMTypeOf(fma);
    Type signature = LLVMFunctionType(type, TYPES(type, type, type), false);
    const char *text = type == ir->f32 ? "vfmadd231ss $2, $1, $0" : "vfmadd231sd $2, $1, $0";
    const char *constraints = "=x,x,x,0";
    /* It has side effects so that it stays behind its test. */
    Value code = LLVMGetInlineAsm(signature, text, strlen(text), constraints, strlen(constraints), true, false,
                                  LLVMInlineAsmDialectATT, false);
    return LLVMBuildCall2(ir->builder, signature, code, VALUES(operand(fma, 0), operand(fma, 1), operand(fma, 2)), "");
}

void fma_use_hardware(Compilation *c, Value function)
{
    Ir *ir = c->ir;
    if (!machine_is_x86(LLVMGetTarget(c->device)))
        return;
    Value has_fma = NULL;
    FOR_ALL_INSTRUCTIONS (fma, function) {
        if (!calls_intrinsic(fma, "llvm.fma") || (LLVMTypeOf(fma) != ir->f32 && LLVMTypeOf(fma) != ir->f64))
            continue;
        if (!has_fma) {
            ir_at_start(ir, function);
            has_fma = ir_compare_int(ir, LLVMIntNE, ir_call_named(ir, "__warpcc_cpu_has_fma", ir->i32, NULL, 0), 0);
        }
        Block rest = ir_open(ir, fma);
        Value results[2];
        Block arms[2];
        IrIf choice = ir_if_likely(ir, has_fma);
        results[0] = hardware_fma(ir, fma);
        arms[0] = LLVMGetInsertBlock(ir->builder);
        ir_else(ir, &choice);
        results[1] = ir_copy(ir, fma, NULL, 0);
        arms[1] = LLVMGetInsertBlock(ir->builder);
        ir_end_if(ir, &choice);
        Value result = LLVMBuildPhi(ir->builder, LLVMTypeOf(fma), "");
        LLVMAddIncoming(result, results, arms, 2);
        ir_close(ir, rest);
        replace_instruction(fma, result);
    }
}

void fma_keep_zero_signs(Compilation *c, Value function)
{
    if (machine_is_x86(LLVMGetTarget(c->device)))
        return;
    FOR_ALL_INSTRUCTIONS (negation, function) {
        Type type = LLVMTypeOf(negation);
        if (opcode_of(negation) != LLVMFNeg || is_vector(type) || !calls_intrinsic(operand(negation, 0), "llvm.fma"))
            continue;
        ir_before(c->ir, negation);
        LLVMSetOperand(negation, 0, ir_intrinsic(c->ir, "llvm.arithmetic.fence", type, VALUES(operand(negation, 0))));
    }
}
