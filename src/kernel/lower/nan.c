/* A GPU's single-precision arithmetic gives one NaN, 0x7fffffff, where a CPU gives a negative one or passes on an
 * operand's. The difference shows only once the value is stored or printed, so that is where it is made good. */
#include "kernel/host/machine.h"
#include "kernel/passes.h"

#include <math.h>

enum { GPU_NAN = 0x7fffffff, MAX_SOURCES = 64 };

static bool is_computed(Value value)
{
    switch (opcode_of(value)) {
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFDiv: return true;
    default: return calls_intrinsic(value, "llvm.fma") || calls_intrinsic(value, "llvm.sqrt");
    }
}

/* A NaN that was only copied keeps its bits: programs carry integers in floats. */
static bool every_nan_is_computed(Arena *arena, Value value, Value gpu_nan)
{
    ValueList sources = {0};
    Map seen = {.arena = arena};
    bool any_computed = false;
    LIST_PUSH(arena, &sources, value);
    FOR_EACH (source, sources) {
        LLVMOpcode opcode = opcode_of(source);
        LLVMBool loses_precision;
        if (opcode == LLVMPHI || opcode == LLVMSelect) {
            for (unsigned i = opcode == LLVMSelect; i < operand_count(source); i++)
                if (map_add(&seen, operand(source, i)))
                    LIST_PUSH(arena, &sources, operand(source, i));
        } else if (is_computed(source)) {
            any_computed = true;
        } else if (!LLVMIsAConstantFP(source) ||
                   (source != gpu_nan && isnan(LLVMConstRealGetDouble(source, &loses_precision)))) {
            return false;
        }
        if (sources.count > MAX_SOURCES)
            return false;
    }
    return any_computed;
}

/* In double precision a GPU passes NaNs on, and makes negative ones, as x86 does. Arm makes positive ones. That is made
 * good where it costs little beside the operation. */
static void make_negative_nan(Ir *ir, Arena *arena, Value operation)
{
    bool is_division = opcode_of(operation) == LLVMFDiv;
    if (LLVMTypeOf(operation) != ir->f64 || (!is_division && !calls_intrinsic(operation, "llvm.sqrt")))
        return;
    ValueList users = users_of(arena, operation);
    ir_after(ir, operation);
    Value had_none = ir_compare_float(ir, LLVMRealORD, operand(operation, 0), operand(operation, is_division));
    Value is_new = ir_binary(ir, LLVMAnd, had_none, ir_compare_float(ir, LLVMRealUNO, operation, operation));
    Value result = ir_select(ir, is_new, LLVMConstReal(ir->f64, -NAN), operation);
    FOR_EACH (user, users)
        replace_operand(user, operation, result);
}

void pass_nan(Compilation *c)
{
    Ir *ir = c->ir;
    Value gpu_nan = LLVMConstBitCast(ir_i32(ir, GPU_NAN), ir->f32);
    FOR_FUNCTIONS (function, c->device) {
        if (!machine_is_x86(LLVMGetTarget(c->device)))
            FOR_ALL_INSTRUCTIONS (instruction, function)
                make_negative_nan(ir, c->arena, instruction);
        FOR_ALL_INSTRUCTIONS (store, function) {
            if (opcode_of(store) != LLVMStore)
                continue;
            /* printf takes its floats as doubles. */
            Value user = opcode_of(operand(store, 0)) == LLVMFPExt ? operand(store, 0) : store;
            Value value = operand(user, 0);
            Arena arena = {0};
            if (LLVMTypeOf(value) == ir->f32 && every_nan_is_computed(&arena, value, gpu_nan)) {
                ir_before(ir, user);
                LLVMSetOperand(user, 0, ir_select(ir, ir_compare_float(ir, LLVMRealUNO, value, value), gpu_nan, value));
            }
            arena_free(&arena);
        }
    }
}
