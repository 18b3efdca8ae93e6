/* A GPU's single-precision arithmetic gives one NaN, 0x7fffffff, where a CPU gives a negative one or passes on an
 * operand's. The difference shows only once the value is stored or printed, so that is where it is made good. */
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

void pass_nan(Compilation *c)
{
    Ir *ir = c->ir;
    Value gpu_nan = LLVMConstBitCast(ir_i32(ir, GPU_NAN), ir->f32);
    FOR_FUNCTIONS (function, c->device) {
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
