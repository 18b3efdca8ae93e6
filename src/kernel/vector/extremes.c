/* One VRANGE instruction orders zeros and passes over a NaN as a GPU does, unless the NaN is a signalling one. */
#include "kernel/vector/extremes.h"

#include <stdio.h>

enum { MAX_SOURCES = 32, XMM_BITS = 128, ZMM_BITS = 512 };
enum { RANGE_MINIMUM = 4, RANGE_MAXIMUM = 5, CURRENT_ROUNDING = 4 };

static bool is_extreme(Value value)
{
    return calls_intrinsic(value, "llvm.minimumnum") || calls_intrinsic(value, "llvm.maximumnum");
}

static bool is_arithmetic(Value value)
{
    LLVMOpcode opcode = opcode_of(value);
    return LLVMIsABinaryOperator(value) || opcode == LLVMSIToFP || opcode == LLVMUIToFP || is_extreme(value) ||
           calls_intrinsic(value, "llvm.fma");
}

static bool is_number(Ir *ir, Value value)
{
    return LLVMIsConstant(value) && LLVMIsNull(ir_compare_float(ir, LLVMRealUNO, value, value));
}

static bool may_signal(Ir *ir, Arena *arena, Value value)
{
    ValueList sources = {0};
    Map seen = {.arena = arena};
    LIST_PUSH(arena, &sources, value);
    FOR_EACH (source, sources) {
        LLVMOpcode opcode = opcode_of(source);
        bool chooses = opcode == LLVMPHI || opcode == LLVMSelect;
        if (sources.count > MAX_SOURCES ||
            !(chooses || is_arithmetic(source) || LLVMIsUndef(source) || is_number(ir, source)))
            return true;
        for (unsigned i = opcode == LLVMSelect; chooses && i < operand_count(source); i++)
            if (map_add(&seen, operand(source, i)))
                LIST_PUSH(arena, &sources, operand(source, i));
    }
    return false;
}

static Value range_of_register(Ir *ir, Value a, Value b, int64_t which)
{
    Type type = LLVMTypeOf(a);
    unsigned bits = 8 * (unsigned)ir_size_of(ir, type);
    char name[sizeof "llvm.x86.avx512.mask.range.ps.512"];
    snprintf(name, sizeof name, "llvm.x86.avx512.mask.range.p%c.%u", element_of(type) == ir->f32 ? 's' : 'd', bits);
    Value all = ir_int(ir_integer_type(ir, LLVMGetVectorSize(type) > 8 ? 16 : 8), -1);
    Value arguments[] = {a, b, ir_i32(ir, which), a, all, ir_i32(ir, CURRENT_ROUNDING)};
    return ir_intrinsic(ir, name, type, arguments, COUNT_OF(arguments) - (bits < ZMM_BITS));
}

static Value range_of(Ir *ir, Value a, Value b, int64_t which)
{
    Type type = LLVMTypeOf(a);
    unsigned bits = 8 * (unsigned)ir_size_of(ir, type);
    if (!is_vector(type)) {
        Value wide = range_of(ir, ir_splat(ir, a, XMM_BITS / bits), ir_splat(ir, b, XMM_BITS / bits), which);
        return ir_extract(ir, wide, 0);
    }
    if (bits <= ZMM_BITS)
        return range_of_register(ir, a, b, which);
    unsigned half = LLVMGetVectorSize(type) / 2;
    Value halves[2];
    for (unsigned i = 0; i < 2; i++)
        halves[i] = range_of(ir, ir_slice(ir, a, i * half, half), ir_slice(ir, b, i * half, half), which);
    return ir_concatenate(ir, halves, 2);
}

/* Against a constant, LLVM's own choice is one instruction. */
static bool is_worthwhile(Ir *ir, Value call)
{
    Type type = LLVMTypeOf(call);
    unsigned bits = 8 * (unsigned)ir_size_of(ir, type);
    bool fills_registers =
        !is_vector(type) || (bits >= XMM_BITS && LLVMGetVectorSize(type) == next_power_of_two(LLVMGetVectorSize(type)));
    return (element_of(type) == ir->f32 || element_of(type) == ir->f64) && fills_registers &&
           !LLVMIsConstant(operand(call, 0)) && !LLVMIsConstant(operand(call, 1));
}

void extremes_select(Compilation *c, Value function)
{
    Ir *ir = c->ir;
    Arena arena = {0};
    ValueList extremes = {0};
    FOR_ALL_INSTRUCTIONS (call, function) {
        if (!is_extreme(call))
            continue;
        ir_before(ir, call);
        bool is_replaced = is_worthwhile(ir, call);
        for (unsigned i = 0; i < 2 && is_replaced; i++)
            if (may_signal(ir, &arena, operand(call, i)))
                LLVMSetOperand(call, i,
                               ir_intrinsic(ir, "llvm.canonicalize", LLVMTypeOf(call), VALUES(operand(call, i))));
        if (is_replaced)
            LIST_PUSH(&arena, &extremes, call);
    }
    FOR_EACH (call, extremes) {
        ir_before(ir, call);
        int64_t which = calls_intrinsic(call, "llvm.minimumnum") ? RANGE_MINIMUM : RANGE_MAXIMUM;
        replace_instruction(call, range_of(ir, operand(call, 0), operand(call, 1), which));
    }
    arena_free(&arena);
}
