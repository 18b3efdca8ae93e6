/* Integer arithmetic, logic and bit fields. Pass `semantics` later gives shifts and divisions their GPU meaning. */
#include "kernel/ptx/instruction.h"
#include "kernel/ptx/state.h"

#define SIGNED "s16|s32|s64"
#define INTEGERS "u16|u32|u64|" SIGNED
#define WORDS "u32|s32|u64|s64"
#define PAIRS "u16x2|s16x2"
#define BITS "b16|b32|b64"

static Value on_elements(Instruction *in) { return instruction_each_element(in, in->form->inner); }

/* LLVM's builder would fold a long shift of constants, or their division by zero, to poison. */
static Value binary(Instruction *in)
{
    Value a = in->sources[0], b = in->sources[1];
    bool would_fold = LLVMIsAConstantInt(a) && LLVMIsAConstantInt(b);
    return ir_binary(in->ir, in->form->code, would_fold ? ir_freeze(in->ir, a) : a, b);
}

/* For intrinsics of one type; a count of bits is cut to 32 by the register that it goes to. */
static Value intrinsic(Instruction *in)
{
    return ir_intrinsic(in->ir, in->form->name, LLVMTypeOf(in->sources[0]), in->sources, in->source_count);
}

/* For those that ask whether their edge case may be poison. */
static Value total_intrinsic(Instruction *in)
{
    in->sources[in->source_count++] = ir_int(in->ir->i1, false);
    return intrinsic(in);
}

static Value extreme(Instruction *in, const char *which, Value a, Value b)
{
    const char *name = arena_format(in->arena, "llvm.%c%s", type_is_signed(in->type) ? 's' : 'u', which);
    return ir_intrinsic(in->ir, name, LLVMTypeOf(a), VALUES(a, b));
}

static Value min_or_max(Instruction *in)
{
    Value chosen = extreme(in, in->statement->name, in->sources[0], in->sources[1]);
    return instruction_has(in, "relu") ? extreme(in, "max", chosen, ir_int_like(chosen, 0)) : chosen;
}

static Value sum_of_distance(Instruction *in)
{
    Value high = extreme(in, "max", in->sources[0], in->sources[1]);
    Value low = extreme(in, "min", in->sources[0], in->sources[1]);
    return ir_binary(in->ir, LLVMAdd, ir_binary(in->ir, LLVMSub, high, low), in->sources[2]);
}

static Value negate(Instruction *in)
{
    return ir_binary(in->ir, LLVMSub, ir_int_like(in->sources[0], 0), in->sources[0]);
}

static Value invert(Instruction *in) { return ir_not(in->ir, in->sources[0]); }

static Value is_zero(Instruction *in)
{
    Value a = in->sources[0];
    return ir_resize(in->ir, ir_compare_int(in->ir, LLVMIntEQ, a, 0), LLVMTypeOf(a), false);
}

static Value shift(Instruction *in)
{
    Ir *ir = in->ir;
    Value count = in->sources[1];
    if (in->type->bits < 32)
        count = ir_intrinsic(ir, "llvm.umin", ir->i32, VALUES(count, ir_i32(ir, in->type->bits)));
    in->sources[1] = ir_resize(ir, count, LLVMTypeOf(in->sources[0]), false);
    return binary(in);
}

/* The flag is the carry of an addition even in a subtraction, which adds the complement. */
static Value add_with_carry(Instruction *in, Value a, Value b)
{
    Ir *ir = in->ir;
    bool subtracts = instruction_is(in, "sub|subc");
    Value carry =
        instruction_is(in, "addc|subc|madc") ? ir_load(ir, ir->i1, state_carry(ir)) : ir_int(ir->i1, subtracts);
    Value partial = ir_binary(ir, LLVMAdd, a, subtracts ? ir_not(ir, b) : b);
    Value sum = ir_binary(ir, LLVMAdd, partial, ir_resize(ir, carry, LLVMTypeOf(a), false));
    if (instruction_has(in, "cc")) {
        Value first = ir_compare(ir, LLVMIntULT, partial, a);
        Value second = ir_compare(ir, LLVMIntULT, sum, partial);
        ir_store(ir, ir_binary(ir, LLVMOr, first, second), state_carry(ir));
    }
    return sum;
}

static Value carrying(Instruction *in) { return add_with_carry(in, in->sources[0], in->sources[1]); }

static Value product_of(Instruction *in)
{
    Ir *ir = in->ir;
    bool is_signed = type_is_signed(in->type);
    bool is_high = instruction_has(in, "hi");
    unsigned bits = instruction_is(in, "mul24|mad24") ? 24 : in->type->bits;
    Type type = type_in_ir(ir, in->type);
    if (bits == 64 && is_high)
        return ir_call_named(ir, is_signed ? "__nv_mul64hi" : "__nv_umul64hi", type, in->sources, 2);
    Type wide = instruction_has(in, "lo") ? type : ir_integer_type(ir, 2 * in->type->bits);
    Value factors[2];
    for (unsigned i = 0; i < 2; i++)
        factors[i] = ir_resize(ir, ir_resize(ir, in->sources[i], ir_integer_type(ir, bits), false), wide, is_signed);
    Value product = ir_binary(ir, LLVMMul, factors[0], factors[1]);
    return is_high ? ir_resize(ir, ir_binary_int(ir, LLVMLShr, product, bits == 24 ? 16 : bits), type, false) : product;
}

static Value multiply_add(Instruction *in)
{
    Value product = product_of(in);
    if (instruction_has(in, "sat"))
        return ir_intrinsic(in->ir, "llvm.sadd.sat", in->ir->i32, VALUES(product, in->sources[2]));
    if (instruction_has(in, "cc") || instruction_is(in, "madc"))
        return add_with_carry(in, product, in->sources[2]);
    return ir_binary(in->ir, LLVMAdd, product, in->sources[2]);
}

static Value dot_product(Instruction *in)
{
    Ir *ir = in->ir;
    unsigned count = (unsigned)in->form->code;
    unsigned first_byte = instruction_has(in, "hi") ? 2 : 0;
    Value sum = in->sources[2];
    for (unsigned i = 0; i < count; i++) {
        Value a = bits_field(ir, in->sources[0], i, ir_integer_type(ir, 32 / count));
        Value b = bits_field(ir, in->sources[1], first_byte + i, ir->i8);
        a = ir_resize(ir, a, ir->i32, type_is_signed(in->types[0]));
        b = ir_resize(ir, b, ir->i32, type_is_signed(in->types[1]));
        sum = ir_binary(ir, LLVMAdd, sum, ir_binary(ir, LLVMMul, a, b));
    }
    return sum;
}

static Value look_up_and_test(Instruction *in)
{
    Ir *ir = in->ir;
    Value result = ir_call_named(ir, "__warpcc_ptx_lop3", ir->i32, in->sources, 4);
    Value is_set = ir_compare_int(ir, LLVMIntNE, result, 0);
    in->predicate = ir_binary(ir, instruction_has(in, "and") ? LLVMAnd : LLVMOr, is_set, in->sources[4]);
    return result;
}

const Form integer_forms[] = {
    {"add", INTEGERS "|" PAIRS, "T=TT", on_elements, .code = LLVMAdd, .inner = binary},
    {"sub", INTEGERS, "T=TT", binary, .code = LLVMSub},
    {"add", "sat s32", "T=TT", intrinsic, "llvm.sadd.sat"},
    {"sub", "sat s32", "T=TT", intrinsic, "llvm.ssub.sat"},
    {"add|sub", "cc " WORDS, "T=TT", carrying},
    {"addc|subc", "?cc " WORDS, "T=TT", carrying},
    {"mul", "hi|lo " INTEGERS, "T=TT", product_of},
    {"mul", "wide u16|s16|u32|s32", "W=TT", product_of},
    {"mul24", "hi|lo u32|s32", "T=TT", product_of},
    {"mad", "hi|lo " INTEGERS, "T=TTT", multiply_add},
    {"mad", "wide u16|s16|u32|s32", "W=TTW", multiply_add},
    {"mad|madc", "hi|lo ?cc " WORDS, "T=TTT", multiply_add},
    {"mad|mad24", "hi sat s32", "T=TTT", multiply_add},
    {"mad24", "hi|lo u32|s32", "T=TTT", multiply_add},
    {"sad", INTEGERS, "T=TTT", sum_of_distance},
    {"div", SIGNED, "T=TT", binary, .code = LLVMSDiv},
    {"div", INTEGERS, "T=TT", binary, .code = LLVMUDiv},
    {"rem", SIGNED, "T=TT", binary, .code = LLVMSRem},
    {"rem", INTEGERS, "T=TT", binary, .code = LLVMURem},
    {"abs", SIGNED, "T=T", total_intrinsic, "llvm.abs"},
    {"neg", SIGNED, "T=T", negate},
    {"min|max", INTEGERS "|" PAIRS, "T=TT", on_elements, .inner = min_or_max},
    {"min|max", "relu s32|s16x2", "T=TT", on_elements, .inner = min_or_max},
    {"dp4a", "u32|s32 u32|s32", "i=iii", dot_product, .code = 4},
    {"dp2a", "hi|lo u32|s32 u32|s32", "i=iii", dot_product, .code = 2},

    {"and", "pred|" BITS, "T=TT", binary, .code = LLVMAnd},
    {"or", "pred|" BITS, "T=TT", binary, .code = LLVMOr},
    {"xor", "pred|" BITS, "T=TT", binary, .code = LLVMXor},
    {"not", "pred|" BITS, "T=T", invert},
    {"cnot", BITS, "T=T", is_zero},
    {"lop3", "b32", "i=iiii", emit_call, "__warpcc_ptx_lop3"},
    {"lop3", "and|or b32", "i=iiiip", look_up_and_test},
    {"shl", BITS, "T=Ti", shift, .code = LLVMShl},
    {"shr", SIGNED, "T=Ti", shift, .code = LLVMAShr},
    {"shr", BITS "|" INTEGERS, "T=Ti", shift, .code = LLVMLShr},
    {"shf", "l wrap b32", "i=iii", emit_call, "__warpcc_funnel_left"},
    {"shf", "r wrap b32", "i=iii", emit_call, "__warpcc_funnel_right"},
    {"shf", "l|r clamp b32", "i=iii", emit_call, "__warpcc_ptx_shf*"},

    {"popc", "b32|b64", "i=T", intrinsic, "llvm.ctpop"},
    {"clz", "b32|b64", "i=T", total_intrinsic, "llvm.ctlz"},
    {"brev", "b32|b64", "T=T", intrinsic, "llvm.bitreverse"},
    {"bfind", "?shiftamt " WORDS, "i=T", emit_call, "__warpcc_ptx_bfind*"},
    {"fns", "b32", "i=iii", emit_call, "__warpcc_nvvm_fns"},
    {"bfe", WORDS, "T=Tii", emit_call, "__warpcc_ptx_bfe*"},
    {"bfi", "b32|b64", "T=TTii", emit_call, "__warpcc_ptx_bfi*"},
    {"bmsk", "clamp|wrap b32", "i=ii", emit_call, "__warpcc_ptx_bmsk*"},
    {"szext", "clamp|wrap u32|s32", "i=ii", emit_call, "__warpcc_ptx_szext*"},
    {"prmt", "b32", "i=iii", emit_call, "__warpcc_nvvm_prmt"},
    {"prmt", "b32 f4e|b4e|rc8|ecl|ecr|rc16", "i=iii", emit_call, "__warpcc_ptx_prmt*"},
    {0},
};
