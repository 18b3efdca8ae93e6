#include "kernel/ir/releases.h"

#include <llvm/Config/llvm-config.h>
#include <string.h>

/* Until LLVM 20, a list of (function, key, value) said which are kernels and gave their bounds. */
static void read_annotations(Arena *arena, LLVMModuleRef module)
{
    enum { FUNCTION, KEY, NUMBER, FIELDS };
    ValueList rows = named_metadata(arena, module, "nvvm.annotations");
    FOR_EACH (row, rows) {
        Value function = operand_count(row) == FIELDS ? operand(row, FUNCTION) : NULL;
        if (!function || !LLVMIsAFunction(function))
            continue;
        unsigned length;
        const char *key = LLVMGetMDString(operand(row, KEY), &length);
        key = arena_format(arena, "%.*s", (int)length, key);
        if (strcmp(key, "kernel") == 0)
            LLVMSetFunctionCallConv(function, LLVMPTXKernelCallConv);
        else if (strcmp(key, "maxntidx") == 0)
            set_text_attribute(function, "nvvm.maxntid",
                               arena_format(arena, "%llu", LLVMConstIntGetZExtValue(operand(row, NUMBER))));
    }
}

/* Until LLVM 21, these were intrinsics. */
static void replace_atomics(Arena *arena, Ir *ir, Value intrinsic, LLVMAtomicRMWBinOp operation)
{
    ValueList calls = users_of(arena, intrinsic);
    FOR_EACH (call, calls) {
        ir_before(ir, call);
        replace_instruction(call, LLVMBuildAtomicRMW(ir->builder, operation, operand(call, 0), operand(call, 1),
                                                     LLVMAtomicOrderingMonotonic, false));
    }
}

void releases_modernise(Arena *arena, LLVMModuleRef module)
{
    if (LLVM_VERSION_MAJOR >= 21)
        return;
    read_annotations(arena, module);
    Ir ir = ir_create(module);
    FOR_FUNCTIONS (function, module) {
        if (starts_with(name_of(function), "llvm.nvvm.atomic.load.inc.32"))
            replace_atomics(arena, &ir, function, LLVMAtomicRMWBinOpUIncWrap);
        else if (starts_with(name_of(function), "llvm.nvvm.atomic.load.dec.32"))
            replace_atomics(arena, &ir, function, LLVMAtomicRMWBinOpUDecWrap);
    }
    ir_destroy(&ir);
}

void releases_start_lifetime(Ir *ir, Value variable)
{
    if (LLVM_VERSION_MAJOR >= 22)
        ir_intrinsic(ir, "llvm.lifetime.start", ir->none, VALUES(variable));
    else
        ir_intrinsic(ir, "llvm.lifetime.start", ir->none, VALUES(ir_int(ir->i64, -1), variable));
}

Value releases_extreme(Ir *ir, const char *name, Value a, Value b)
{
    Type type = LLVMTypeOf(a);
    if (LLVM_VERSION_MAJOR >= 20 || !strstr(name, "num"))
        return ir_intrinsic(ir, name, type, VALUES(a, b));
    /* Of the older two, one puts the zeros in order and the other passes over a NaN. */
    bool is_least = starts_with(name, "llvm.min");
    Value ordered = ir_intrinsic(ir, is_least ? "llvm.minimum" : "llvm.maximum", type, VALUES(a, b));
    Value number = ir_intrinsic(ir, is_least ? "llvm.minnum" : "llvm.maxnum", type, VALUES(a, b));
    return ir_select(ir, ir_compare_float(ir, LLVMRealORD, a, b), ordered, number);
}
