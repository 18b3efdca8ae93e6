/* Moves and conversions. */
#include "kernel/ptx/floating.h"
#include "kernel/ptx/operands.h"

#define INTEGERS "u8|u16|u32|u64|s8|s16|s32|s64"
#define FLOATS "f16|bf16|f32|f64"
#define TO_WHOLE "rni|rzi|rmi|rpi"
#define MOVABLE "pred|b16|b32|b64|b128|u16|u32|u64|s16|s32|s64|f32|f64"

enum { MAX_PIECES = 4 };

static Value move_vector(Instruction *in)
{
    Value values[MAX_PIECES];
    unsigned count = instruction_has(in, "v2") ? 2 : 4;
    operand_read_all(in, instruction_operand(in, 1), type_in_ir(in->ir, in->type), values, count);
    operand_write_all(in, instruction_operand(in, 0), values, count, false);
    return NULL;
}

static unsigned piece_count(Instruction *in, const Operand *whole)
{
    unsigned count = operand_length(in, whole);
    if (count == 1 || ((count == 2 || count == MAX_PIECES) && in->type->bits / count >= 8))
        return count;
    instruction_fail(in, "cannot divide its type among %u registers", count);
    return 1;
}

/* Either side may be in pieces. */
static Value move(Instruction *in)
{
    Ir *ir = in->ir;
    Value pieces[MAX_PIECES];
    unsigned count = piece_count(in, instruction_operand(in, 1));
    Type type = count == 1 ? type_in_ir(ir, in->type) : ir_integer_type(ir, in->type->bits / count);
    operand_read_all(in, instruction_operand(in, 1), type, pieces, count);
    Value whole = bits_join(ir, pieces, count);
    count = piece_count(in, instruction_operand(in, 0));
    for (unsigned i = 0; i < count; i++)
        pieces[i] = bits_field(ir, whole, i, ir_integer_type(ir, in->type->bits / count));
    operand_write_all(in, instruction_operand(in, 0), pieces, count, type_is_signed(in->type));
    return NULL;
}

static Value saturated(Ir *ir, Value value, bool is_signed, const PtxType *to)
{
    if (integer_bits(LLVMTypeOf(value)) < to->bits)
        value = ir_resize(ir, value, type_in_ir(ir, to), is_signed);
    if (is_signed)
        return bits_saturate(ir, value, to->bits, type_is_signed(to));
    Value most = ir_int_like(value, (int64_t)(UINT64_MAX >> (64 - to->bits + type_is_signed(to))));
    return ir_intrinsic(ir, "llvm.umin", LLVMTypeOf(value), VALUES(value, most));
}

static Value integer_to_integer(Instruction *in)
{
    bool is_signed = type_is_signed(in->types[1]);
    Value value = instruction_has(in, "sat") ? saturated(in->ir, in->sources[0], is_signed, in->type) : in->sources[0];
    return ir_resize(in->ir, value, type_in_ir(in->ir, in->type), is_signed);
}

/* Conversions to and from the narrower integers go through 32 bits. */
static Type word_for(Ir *ir, const PtxType *integer) { return integer->bits == 64 ? ir->i64 : ir->i32; }

static const char *integer_name(const PtxType *type)
{
    static const char *const names[2][2] = {{"uint", "int"}, {"ull", "ll"}};
    return names[type->bits == 64][type_is_signed(type)];
}

static Value integer_to_float(Instruction *in)
{
    Ir *ir = in->ir;
    const PtxType *from = in->types[1];
    Value word = ir_resize(ir, in->sources[0], word_for(ir, from), type_is_signed(from));
    const char *name = in->type->kind == KIND_NARROW_FLOAT
                           ? arena_format(in->arena, "__warpcc_ptx_%s_to_odd", integer_name(from))
                           : arena_format(in->arena, "__nv_%s2%s_%s", integer_name(from),
                                          in->type->bits == 64 ? "double" : "float", floating_rounding(in));
    return floating_narrow(in, ir_call_named(ir, name, in->type->bits == 64 ? ir->f64 : ir->f32, VALUES(word)),
                           in->type);
}

static Value whole_if_asked(Instruction *in, Value real)
{
    static const char *const intrinsics[][2] = {
        {"rni", "llvm.rint"}, {"rzi", "llvm.trunc"}, {"rmi", "llvm.floor"}, {"rpi", "llvm.ceil"}};
    for (size_t i = 0; i < COUNT_OF(intrinsics); i++)
        if (instruction_has(in, intrinsics[i][0]))
            return ir_intrinsic(in->ir, intrinsics[i][1], LLVMTypeOf(real), VALUES(real));
    return real;
}

static Value float_to_integer(Instruction *in)
{
    Ir *ir = in->ir;
    const PtxType *to = in->type;
    bool is_double = in->types[1]->bits == 64;
    Value whole = whole_if_asked(in, floating_widen(in, in->sources[0], in->types[1]));
    const char *name = arena_format(in->arena, "__nv_%s2%s_rz", is_double ? "double" : "float", integer_name(to));
    Value word = ir_call_named(ir, name, word_for(ir, to), VALUES(whole));
    if (to->bits >= 32)
        return word;
    Value result = ir_resize(ir, saturated(ir, word, type_is_signed(to), to), type_in_ir(ir, to), false);
    Value from_nan = ir_int_like(result, is_double ? INT64_C(1) << (to->bits - 1) : 0);
    return ir_select(ir, ir_compare_float(ir, LLVMRealUNO, whole, whole), from_nan, result);
}

static Value convert_float(Instruction *in, Value value, const PtxType *from, const PtxType *to)
{
    Ir *ir = in->ir;
    Value real = whole_if_asked(in, floating_widen(in, value, from));
    if (to->bits == 64) {
        real = LLVMBuildFPCast(ir->builder, real, ir->f64, "");
    } else if (from->bits == 64) {
        const char *name = to->kind == KIND_NARROW_FLOAT
                               ? "__warpcc_ptx_double_to_odd"
                               : arena_format(in->arena, "__nv_double2float_%s", floating_rounding(in));
        real = ir_call_named(ir, name, ir->f32, VALUES(real));
    }
    return floating_narrow(in, real, to);
}

static Value float_to_float(Instruction *in) { return convert_float(in, in->sources[0], in->types[1], in->type); }

/* From another pair, or from two sources of which the first becomes the high half. */
static Value float_to_pair(Instruction *in)
{
    const PtxType *from = type_element(in->types[1]);
    Value halves[2];
    for (unsigned i = 0; i < 2; i++) {
        Value half = in->source_count == 2 ? in->sources[1 - i]
                                           : bits_field(in->ir, in->sources[0], i, type_in_ir(in->ir, from));
        halves[i] = convert_float(in, half, from, type_element(in->type));
    }
    return bits_join(in->ir, halves, 2);
}

static Value to_tf32(Instruction *in)
{
    Ir *ir = in->ir;
    Value stays_finite = ir_i32(ir, instruction_has(in, "satfinite"));
    return ir_call_named(ir, "__warpcc_ptx_tf32_away", ir->i32, VALUES(in->sources[0], stays_finite));
}

static Value pack(Instruction *in)
{
    Ir *ir = in->ir;
    Value fields[2];
    for (unsigned i = 0; i < 2; i++)
        fields[i] = ir_resize(ir, saturated(ir, in->sources[1 - i], true, in->type), type_in_ir(ir, in->type), false);
    Value packed = ir_resize(ir, bits_join(ir, fields, 2), ir->i32, false);
    if (in->sources[2])
        packed = ir_binary(ir, LLVMOr, packed, ir_binary_int(ir, LLVMShl, in->sources[2], 2 * (int64_t)in->type->bits));
    in->type = type_named("u32");
    return packed;
}

const Form conversion_forms[] = {
    {"mov", MOVABLE, "**", move},
    {"mov", "v2|v4 " MOVABLE, "**", move_vector},
    {"cvt", "?sat " INTEGERS " " INTEGERS, "T=U", integer_to_integer},
    {"cvt", ROUNDINGS " ?ftz ?sat " FLOATS " " INTEGERS, "T=U", integer_to_float},
    {"cvt", TO_WHOLE " ?ftz ~sat " INTEGERS " " FLOATS, "T=U", float_to_integer},
    {"cvt", "?" ROUNDINGS "|" TO_WHOLE " ?ftz ?sat|relu ?satfinite " FLOATS " " FLOATS, "T=U", float_to_float},
    {"cvt", "rn|rz ?relu ?satfinite f16x2|bf16x2|e4m3x2|e5m2x2 f32", "T=UU", float_to_pair},
    {"cvt", "rn ?relu satfinite e4m3x2|e5m2x2 f16x2", "T=U", float_to_pair},
    {"cvt", "rn ?relu f16x2 e4m3x2|e5m2x2", "T=U", float_to_pair},
    {"cvt", "rna ?satfinite tf32 f32", "T=U", to_tf32},
    {"cvt", "rn|rz ?relu ?satfinite tf32 f32", "T=U", float_to_float},
    {"cvt", "pack sat u16|s16 s32", "i=ii", pack},
    {"cvt", "pack sat u2|s2|u4|s4|u8|s8 s32 b32", "i=iii", pack},
    {0},
};
