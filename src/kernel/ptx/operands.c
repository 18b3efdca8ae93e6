#include "kernel/ptx/operands.h"

#include "kernel/lower/primitives.h"

/* The device library reads each as the NVVM intrinsic of the same name. */
static const struct {
    const char *names;
    unsigned bits;
    bool has_axes;
} special_registers[] = {
    {"tid|ntid|ctaid|nctaid|clusterid|nclusterid|cluster_ctaid|cluster_nctaid", 32, true},
    {"laneid|warpid|nwarpid|smid|nsmid|dynamic_smem_size|cluster_ctarank|cluster_nctarank|envreg1|envreg2", 32},
    {"lanemask_eq|lanemask_lt|lanemask_le|lanemask_gt|lanemask_ge", 32},
    {"clock|clock_hi|globaltimer_lo|globaltimer_hi", 32},
    {"clock64|globaltimer", 64},
};

static Value read_special(Instruction *in, const Operand *source)
{
    const char *axis = source->selector;
    for (size_t i = 0; i < COUNT_OF(special_registers) && source->name[0] == '%'; i++) {
        bool axis_fits = special_registers[i].has_axes ? axis && word_is_among(axis, "x|y|z") : !axis;
        if (axis_fits && word_is_among(source->name + 1, special_registers[i].names)) {
            const char *reader = arena_format(in->arena, "__warpcc_nvvm_read_ptx_sreg_%s%s%s", source->name + 1,
                                              axis ? "_" : "", axis ? axis : "");
            return ir_call_named(in->ir, reader, ir_integer_type(in->ir, special_registers[i].bits), NULL, 0);
        }
    }
    return NULL;
}

/* NULL after a fault. */
static Value cell_of(Instruction *in, const Operand *named)
{
    static const char *const elements[] = {"x|r", "y|g", "z|b", "w|a"};
    Symbol *symbol = scope_find(in->arena, in->scope, named->name);
    if (!symbol || !symbol->type || symbol->address) {
        instruction_fail(in, "uses '%s', which is not a declared or supported register", named->name);
        return NULL;
    }
    if (symbol->length == 1 && !named->selector)
        return symbol_cell(in->ir, symbol, 0);
    for (unsigned i = 0; named->selector && i < symbol->length && i < COUNT_OF(elements); i++)
        if (word_is_among(named->selector, elements[i]))
            return symbol_cell(in->ir, symbol, i);
    instruction_fail(in, "has an operand with a missing or invalid selector");
    return NULL;
}

/* In the register's own type, so that a pointer stays one. */
static Value read_register(Instruction *in, const Operand *source)
{
    Value special = read_special(in, source);
    if (special)
        return special;
    const Symbol *symbol = scope_find(in->arena, in->scope, source->name);
    if (symbol && symbol->is_reference)
        return ir_load(in->ir, in->ir->i64, symbol->address);
    if (symbol && symbol->address)
        return is_in_section(symbol->address, SECTION_SHARED) ? shared_address(in->ir, symbol->address)
                                                              : symbol->address;
    Value cell = cell_of(in, source);
    return cell ? ir_get(in->ir, cell) : ir_i32(in->ir, 0);
}

static Value converted(Instruction *in, Value value, Type type, bool is_signed)
{
    if ((LLVMTypeOf(value) == in->ir->i1) != (type == in->ir->i1))
        instruction_fail(in, "mixes up predicates and other registers");
    return bits_as(in->ir, value, type, is_signed);
}

static Value read_real(Ir *ir, const Operand *source, Type type)
{
    Type written = source->kind == OPERAND_FLOAT ? ir->f32 : ir->f64;
    Value real = bits_as(ir, ir_int(ir->i64, (int64_t)source->bits), written, false);
    Value rounded = LLVMBuildFPCast(ir->builder, real, ir_size_of(ir, type) == 8 ? ir->f64 : ir->f32, "");
    return bits_as(ir, rounded, type, false);
}

Value operand_read(Instruction *in, const Operand *source, Type type)
{
    Ir *ir = in->ir;
    int64_t integer = (int64_t)source->bits;
    switch (source->kind) {
    case OPERAND_INTEGER:
        if (type == ir->i1)
            return ir_int(type, integer != 0);
        return integer_bits(type) ? ir_int(type, integer) : LLVMConstReal(type, (double)integer);
    case OPERAND_FLOAT:
    case OPERAND_DOUBLE: return read_real(ir, source, type);
    case OPERAND_NAME:
    case OPERAND_SUM: {
        Value value = converted(in, read_register(in, source), type, false);
        if (source->sign == '!' && type == ir->i1)
            return ir_not(ir, value);
        if (!source->sign && (!integer || integer_bits(type)))
            return ir_binary_int(ir, LLVMAdd, value, integer);
        break;
    }
    default: break;
    }
    instruction_fail(in, "needs a plain register or a number as a source");
    return LLVMConstNull(type);
}

void operand_write(Instruction *in, const Operand *destination, Value value, bool is_signed)
{
    if (destination->kind == OPERAND_SINK)
        return;
    Value cell = destination->kind == OPERAND_NAME && !destination->sign ? cell_of(in, destination) : NULL;
    if (cell)
        ir_store(in->ir, converted(in, value, LLVMGetAllocatedType(cell), is_signed), cell);
    else
        instruction_fail(in, "needs a register as its destination");
}

static Symbol *vector_register(Instruction *in, const Operand *vector)
{
    Symbol *symbol =
        vector->kind == OPERAND_NAME && !vector->selector ? scope_find(in->arena, in->scope, vector->name) : NULL;
    return symbol && symbol->length > 1 ? symbol : NULL;
}

unsigned operand_length(Instruction *in, const Operand *vector)
{
    const Symbol *symbol = vector_register(in, vector);
    return symbol ? symbol->length : vector->kind == OPERAND_VECTOR ? (unsigned)vector->parts.count : 1;
}

static Operand element_of_vector(Instruction *in, const Operand *vector, unsigned index, unsigned count)
{
    static const char *const selectors[] = {"x", "y", "z", "w"};
    if (operand_length(in, vector) != count) {
        instruction_fail(in, "needs an operand of %u element%s", count, count == 1 ? "" : "s");
        return (Operand){OPERAND_SINK};
    }
    if (vector_register(in, vector))
        return (Operand){OPERAND_NAME, vector->name, selectors[index]};
    return vector->kind == OPERAND_VECTOR ? vector->parts.items[index] : *vector;
}

void operand_read_all(Instruction *in, const Operand *source, Type type, Value *values, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        Operand element = element_of_vector(in, source, i, count);
        values[i] = operand_read(in, &element, type);
    }
}

void operand_write_all(Instruction *in, const Operand *destination, const Value *values, unsigned count, bool is_signed)
{
    for (unsigned i = 0; i < count; i++) {
        Operand element = element_of_vector(in, destination, i, count);
        operand_write(in, &element, values[i], is_signed);
    }
}

bool operand_is_shared(const Instruction *in) { return instruction_has(in, SHARED_SPACES); }

Value shared_pointer(Ir *ir, Value address)
{
    Value base = primitive_call(ir, PRIMITIVE_SHARED_BASE, NULL, 0);
    return ir_element(ir, ir->i8, base, bits_as(ir, address, ir->i32, false));
}

Value shared_address(Ir *ir, Value pointer)
{
    Value base = bits_as(ir, primitive_call(ir, PRIMITIVE_SHARED_BASE, NULL, 0), ir->i32, false);
    return ir_binary(ir, LLVMSub, bits_as(ir, pointer, ir->i32, false), base);
}

Value operand_address(Instruction *in, const Operand *address, bool is_shared)
{
    Ir *ir = in->ir;
    const Operand *inside = address->kind == OPERAND_ADDRESS && address->parts.count == 1 ? address->parts.items : NULL;
    if (!inside || (!inside->name && inside->kind != OPERAND_INTEGER)) {
        instruction_fail(in, "needs an address in brackets");
        return LLVMConstNull(ir->pointer);
    }
    const Symbol *variable = inside->name ? scope_find(in->arena, in->scope, inside->name) : NULL;
    if (variable && variable->address)
        return ir_offset(ir, variable->address, (int64_t)inside->bits);
    Value base = inside->name ? read_register(in, inside) : ir_int(ir->size, 0);
    /* A GPU ignores the top of a pointer that is given as a shared address, which leaves the right address. */
    bool is_offset = is_shared && LLVMTypeOf(base) != ir->pointer;
    Value pointer = is_offset ? shared_pointer(ir, base) : bits_as(ir, base, ir->pointer, false);
    return ir_offset(ir, pointer, (int64_t)inside->bits);
}
