#include "kernel/ptx/variables.h"

#include "kernel/host/managed.h"
#include "kernel/lower/primitives.h"
#include "kernel/ptx/operands.h"

#include <assert.h>

#define REFERENCES "tex|texref|surfref"
#define MAX_VARIABLE_BYTES (UINT64_C(1) << 31)

enum { MAX_ALIGNMENT = 1 << 16 };

typedef struct {
    const PtxType *type;
    unsigned width; /* of a vector; else 1 */
} Element;

static Element element_of_declaration(const Statement *declaration)
{
    Element element = {NULL, 1};
    FOR_EACH (word, declaration->modifiers) {
        if (word_is_among(word, REFERENCES))
            return (Element){type_named("b64"), 1};
        if (word_is_among(word, "v2|v4|v8"))
            element.width = (unsigned)(word[1] - '0');
        else if (type_named(word) && type_named(word)->bits >= 8)
            element.type = type_named(word);
    }
    return element;
}

Type variable_type(Ir *ir, const Statement *declaration)
{
    Element element = element_of_declaration(declaration);
    uint64_t alignment = declaration->alignment;
    if (!element.type || declaration->length > MAX_VARIABLE_BYTES || alignment > MAX_ALIGNMENT ||
        alignment & (alignment - 1))
        return NULL;
    if (!declaration->is_array && element.width == 1)
        return ir_integer_type(ir, element.type->bits);
    uint64_t count = declaration->length ? declaration->length * element.width : declaration->operands.count;
    return count * element.type->bits / 8 <= MAX_VARIABLE_BYTES ? LLVMArrayType2(ir->i8, count * element.type->bits / 8)
                                                                : NULL;
}

unsigned variable_alignment(const Statement *declaration)
{
    Element element = element_of_declaration(declaration);
    assert(element.type);
    return declaration->alignment ? (unsigned)declaration->alignment : element.width * element.type->bits / 8;
}

LLVMLinkage declared_linkage(const Instruction *in)
{
    if (instruction_has(in, "weak|common"))
        return LLVMWeakODRLinkage;
    return instruction_has(in, "visible|extern|entry") ? LLVMExternalLinkage : LLVMInternalLinkage;
}

/* First values */

typedef struct {
    Instruction *in;
    ValueList fields;
    LIST(char) bytes; /* since the last field */
} Initializer;

static void end_bytes(Initializer *i)
{
    if (i->bytes.count)
        LIST_PUSH(i->in->arena, &i->fields,
                  LLVMConstStringInContext2(i->in->ir->context, i->bytes.items, i->bytes.count, true));
    i->bytes.count = 0;
}

static void add_number(Initializer *i, const Operand *number, const PtxType *type)
{
    Ir *ir = i->in->ir;
    Value value = operand_read(i->in, number, type_in_ir(ir, type));
    int64_t bits = 0;
    constant_of(bits_as(ir, value, ir->i64, false), &bits);
    for (unsigned shift = 0; shift < type->bits; shift += 8)
        LIST_PUSH(i->in->arena, &i->bytes, (char)(shift < 64 ? bits >> shift : 0));
}

/* An address that is given byte by byte is whole at its first. */
static const char *add_address(Initializer *i, const Operand *address, const PtxType *type)
{
    Ir *ir = i->in->ir;
    const Symbol *symbol = scope_find(i->in->arena, i->in->scope, address->name);
    if (!symbol || !symbol->address || !LLVMIsAGlobalValue(symbol->address))
        return arena_format(i->in->arena, "'%s' is neither a variable nor a function", address->name);
    if (type->bits != (address->byte ? 8 : 8 * ir_size_of(ir, ir->pointer)))
        return arena_format(i->in->arena, "the address of '%s' does not fit its place", address->name);
    end_bytes(i);
    if (address->byte <= 1)
        LIST_PUSH(i->in->arena, &i->fields,
                  LLVMConstGEP2(ir->i8, symbol->address, VALUES(ir_int(ir->size, (int64_t)address->bits))));
    return NULL;
}

static const char *initial_value(Instruction *in, Type type, Value *value)
{
    Ir *ir = in->ir;
    const PtxType *element = element_of_declaration(in->statement).type;
    assert(element);
    Initializer i = {in};
    FOR_EACH (given, in->statement->operands) {
        const char *problem = given.name ? add_address(&i, &given, element) : NULL;
        if (problem)
            return problem;
        if (!given.name)
            add_number(&i, &given, element);
    }
    end_bytes(&i);
    uint64_t size = ir_size_of(ir, type), filled = 0;
    FOR_EACH (field, i.fields)
        filled += ir_size_of(ir, LLVMTypeOf(field));
    if (filled > size || in->error)
        return arena_format(in->arena, "the values of '%s' do not fit it", in->statement->name);
    LIST_PUSH(in->arena, &i.fields, LLVMConstNull(LLVMArrayType2(ir->i8, size - filled)));
    *value = LLVMConstStructInContext(ir->context, i.fields.items, (unsigned)i.fields.count, true);
    return NULL;
}

/* Strings, tables and vtables, which NVIDIA's compiler does not mark as constant. */
static bool is_made_by_compiler(const char *name)
{
    static const char *const prefixes[] = {"$str", "__unnamed_", "__const_$", "__cudart_", "_ZTV"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (starts_with(name, prefixes[i]))
            return true;
    return false;
}

/* The type follows from the first value, which may hold the variable's own address. So a stand-in comes first. */
static const char *define_global(Instruction *in, Symbol *symbol, Type type)
{
    Ir *ir = in->ir;
    Value value = LLVMGetUndef(type), stand_in = symbol->address;
    bool is_shared = instruction_has(in, "shared"), is_constant = is_made_by_compiler(symbol->name);
    const char *problem = is_shared ? NULL : initial_value(in, type, &value);
    if (problem)
        return problem;
    set_name(stand_in, "");
    Value global = symbol->address = LLVMAddGlobal(ir->module, LLVMTypeOf(value), symbol->name);
    LLVMSetInitializer(global, value);
    LLVMReplaceAllUsesWith(stand_in, global);
    LLVMDeleteGlobal(stand_in);
    LLVMSetLinkage(global, declared_linkage(in));
    LLVMSetAlignment(global, variable_alignment(in->statement));
    LLVMSetGlobalConstant(global, is_constant);
    LLVMSetExternallyInitialized(global, !is_constant);
    if (in->statement->is_managed)
        managed_note(global);
    if (instruction_has(in, "shared|const"))
        LLVMSetSection(global, is_shared ? SECTION_SHARED : SECTION_CONSTANT);
    return NULL;
}

const char *variable_declare(Instruction *in)
{
    Ir *ir = in->ir;
    const char *name = in->statement->name;
    Type type = variable_type(ir, in->statement);
    bool is_local = instruction_has(in, "local|param");
    if (!type || (is_local ? !in->scope->outer : !instruction_has(in, "global|const|shared|tex")))
        return arena_format(in->arena, "PTX variable '%s' has no valid type, size or state space", name);
    Symbol *symbol = in->scope->outer ? NULL : scope_find(in->arena, in->scope, name);
    if (symbol && !(symbol->address && LLVMIsAGlobalVariable(symbol->address) && LLVMIsDeclaration(symbol->address)))
        return arena_format(in->arena, "PTX name '%s' is defined twice", name);
    if (!symbol)
        symbol = scope_add(in->arena, in->scope, (Symbol){name, .type = type, .length = 1});
    symbol->is_reference = instruction_has(in, REFERENCES);
    if (is_local) {
        symbol->address = ir_variable(ir, type);
        LLVMSetAlignment(symbol->address, variable_alignment(in->statement));
        return NULL;
    }
    bool is_extern = instruction_has(in, "extern");
    if (!symbol->address)
        symbol->address =
            is_extern && instruction_has(in, "shared") ? shared_dynamic(ir) : LLVMAddGlobal(ir->module, type, name);
    return is_extern ? NULL : define_global(in, symbol, type);
}
