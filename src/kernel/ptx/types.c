#include "kernel/ptx/types.h"

#include <string.h>

static const PtxType types[] = {
    {"pred", KIND_UNSIGNED, 1},
    {"b1", KIND_UNSIGNED, 1},
    {"b8", KIND_UNSIGNED, 8},
    {"b16", KIND_UNSIGNED, 16},
    {"b32", KIND_UNSIGNED, 32},
    {"b64", KIND_UNSIGNED, 64},
    {"b128", KIND_UNSIGNED, 128},
    {"u2", KIND_UNSIGNED, 2},
    {"u4", KIND_UNSIGNED, 4},
    {"u8", KIND_UNSIGNED, 8},
    {"u16", KIND_UNSIGNED, 16},
    {"u32", KIND_UNSIGNED, 32},
    {"u64", KIND_UNSIGNED, 64},
    {"u16x2", KIND_UNSIGNED, 32, .element = "u16"},
    {"s2", KIND_SIGNED, 2},
    {"s4", KIND_SIGNED, 4},
    {"s8", KIND_SIGNED, 8},
    {"s16", KIND_SIGNED, 16},
    {"s32", KIND_SIGNED, 32},
    {"s64", KIND_SIGNED, 64},
    {"s16x2", KIND_SIGNED, 32, .element = "s16"},
    {"f32", KIND_FLOAT, 32, 23},
    {"f64", KIND_FLOAT, 64, 52},
    {"tf32", KIND_NARROW_FLOAT, 32, 23},
    {"f16", KIND_NARROW_FLOAT, 16, 10},
    {"bf16", KIND_NARROW_FLOAT, 16, 7},
    {"e4m3", KIND_NARROW_FLOAT, 8, 3},
    {"e5m2", KIND_NARROW_FLOAT, 8, 2},
    {"f16x2", KIND_NARROW_FLOAT, 32, .element = "f16"},
    {"bf16x2", KIND_NARROW_FLOAT, 32, .element = "bf16"},
    {"e4m3x2", KIND_NARROW_FLOAT, 16, .element = "e4m3"},
    {"e5m2x2", KIND_NARROW_FLOAT, 16, .element = "e5m2"},
};

const PtxType *type_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(types[i].name, name) == 0)
            return &types[i];
    return NULL;
}

const PtxType *type_element(const PtxType *type) { return type->element ? type_named(type->element) : type; }

Type type_in_ir(Ir *ir, const PtxType *type)
{
    if (type->kind != KIND_FLOAT)
        return ir_integer_type(ir, type->bits);
    return type->bits == 32 ? ir->f32 : ir->f64;
}

static unsigned width_of(Ir *ir, Type type) { return (unsigned)LLVMSizeOfTypeInBits(ir->layout, type); }

static Value as_integer(Ir *ir, Value value)
{
    Type type = LLVMTypeOf(value);
    return ir_cast(ir, is_kind(type, LLVMPointerTypeKind) ? LLVMPtrToInt : LLVMBitCast, value,
                   ir_integer_type(ir, width_of(ir, type)));
}

Value bits_as(Ir *ir, Value value, Type type, bool is_signed)
{
    if (LLVMTypeOf(value) == type)
        return value;
    Value resized = ir_resize(ir, as_integer(ir, value), ir_integer_type(ir, width_of(ir, type)), is_signed);
    return ir_cast(ir, is_kind(type, LLVMPointerTypeKind) ? LLVMIntToPtr : LLVMBitCast, resized, type);
}

Value bits_field(Ir *ir, Value value, unsigned index, Type type)
{
    if (index)
        value = ir_binary_int(ir, LLVMLShr, as_integer(ir, value), (int64_t)index * width_of(ir, type));
    return bits_as(ir, value, type, false);
}

Value bits_join(Ir *ir, const Value *fields, unsigned count)
{
    unsigned width = width_of(ir, LLVMTypeOf(fields[0]));
    Type type = ir_integer_type(ir, width * count);
    Value joined = bits_as(ir, fields[0], type, false);
    for (unsigned i = 1; i < count; i++) {
        Value placed = ir_binary_int(ir, LLVMShl, bits_as(ir, fields[i], type, false), (int64_t)i * width);
        joined = ir_binary(ir, LLVMOr, joined, placed);
    }
    return joined;
}

Value bits_saturate(Ir *ir, Value value, unsigned bits, bool to_signed)
{
    Type type = LLVMTypeOf(value);
    int64_t most = (int64_t)(UINT64_MAX >> (64 - bits + to_signed));
    if (bits < integer_bits(type))
        value = ir_intrinsic(ir, "llvm.smin", type, VALUES(value, ir_int(type, most)));
    return ir_intrinsic(ir, "llvm.smax", type, VALUES(value, ir_int(type, to_signed ? -most - 1 : 0)));
}
