/* Branches, calls and returns. */
#include "kernel/ptx/calls.h"

#include "kernel/diagnostic.h"
#include "kernel/ptx/operands.h"

static Block label_named(Instruction *in, const char *name)
{
    const Symbol *target = name ? scope_find(in->arena, in->scope, name) : NULL;
    return target ? target->label : NULL;
}

static Value jump(Instruction *in, const char *name, const char *lack)
{
    Block target = label_named(in, name);
    if (!target) {
        instruction_fail(in, "%s", lack);
        return NULL;
    }
    ir_jump(in->ir, target);
    ir_at_end(in->ir, ir_block(in->ir, "skipped"));
    return NULL;
}

static Value branch(Instruction *in)
{
    return jump(in, instruction_operand(in, 0)->name, "needs a label that is in scope");
}

static Value leave(Instruction *in) { return jump(in, RETURN_LABEL, "is not supported"); }

static Value end_thread(Instruction *in) { return label_named(in, EXIT_LABEL) ? leave(in) : emit_call(in); }

static Value branch_by_index(Instruction *in)
{
    Ir *ir = in->ir;
    const char *name = instruction_operand(in, 1)->name;
    const Symbol *list = name ? scope_find(in->arena, in->scope, name) : NULL;
    OperandList targets = list ? list->targets : (OperandList){0};
    bool are_known = targets.count;
    FOR_EACH (target, targets)
        are_known &= label_named(in, target.name) != NULL;
    if (!are_known) {
        instruction_fail(in, "needs a list of labels that are in scope");
        return NULL;
    }
    Value choice =
        LLVMBuildSwitch(ir->builder, in->sources[0], label_named(in, targets.items[0].name), (unsigned)targets.count);
    FOR_EACH (target, targets)
        LLVMAddCase(choice, ir_i32(ir, (int64_t)target_at), label_named(in, target.name));
    ir_at_end(ir, ir_block(ir, "skipped"));
    return NULL;
}

/* Calls */

void calls_pass_by_value(Value target, unsigned index, Type type, unsigned alignment)
{
    set_by_value_type(target, index, type);
    add_attribute_at(target, index + 1, "align", alignment);
}

static bool is_array(const Symbol *symbol) { return symbol && is_kind(symbol->type, LLVMArrayTypeKind); }

/* NULL for a number. */
static const Symbol *symbol_of(Instruction *in, const Operand *argument)
{
    const Symbol *symbol = argument->name ? scope_find(in->arena, in->scope, argument->name) : NULL;
    return symbol && symbol->type ? symbol : NULL;
}

static Value read_argument(Instruction *in, const Operand *argument)
{
    Ir *ir = in->ir;
    const Symbol *symbol = symbol_of(in, argument);
    if (symbol && symbol->address)
        return is_array(symbol) ? symbol->address : ir_load(ir, symbol->type, symbol->address);
    return operand_read(in, argument,
                        symbol ? ir_integer_type(ir, 8 * (unsigned)ir_size_of(ir, symbol->type)) : ir->i64);
}

static bool is_scalar(Type type)
{
    return integer_bits(type) || is_kind(type, LLVMPointerTypeKind) || is_kind(type, LLVMFloatTypeKind) ||
           is_kind(type, LLVMDoubleTypeKind);
}

static bool converts(Type from, Type to) { return from == to || (is_scalar(from) && is_scalar(to)); }

/* Converts the arguments to what `function` takes. Returns NULL, and writes nothing, if they cannot be. */
static Value call_directly(Ir *ir, Value function, Value *arguments, unsigned count, Type result)
{
    Type returned = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    bool fits = LLVMCountParams(function) == count && (result == ir->none || converts(returned, result));
    for (unsigned i = 0; fits && i < count; i++)
        fits = converts(LLVMTypeOf(arguments[i]), LLVMTypeOf(LLVMGetParam(function, i)));
    if (!fits)
        return NULL;
    for (unsigned i = 0; i < count; i++)
        arguments[i] = bits_as(ir, arguments[i], LLVMTypeOf(LLVMGetParam(function, i)), false);
    Value call = ir_call(ir, function, arguments, count);
    for (unsigned i = 0; i < count; i++)
        if (by_value_type(function, i))
            calls_pass_by_value(call, i, by_value_type(function, i), argument_alignment(function, i));
    return result == ir->none ? call : bits_as(ir, call, result, false);
}

static Value call_through(Instruction *in, const Operand *pointer, ValueList arguments, OperandList given, Type result)
{
    Ir *ir = in->ir;
    Type *types = ARENA_ARRAY(in->arena, Type, arguments.count);
    FOR_EACH (argument, arguments)
        types[argument_at] = LLVMTypeOf(argument);
    Value callee = bits_as(ir, operand_read(in, pointer, ir->size), ir->pointer, false);
    Value call = LLVMBuildCall2(ir->builder, LLVMFunctionType(result, types, (unsigned)arguments.count, false), callee,
                                arguments.items, (unsigned)arguments.count, "");
    FOR_EACH (argument, given) {
        const Symbol *symbol = symbol_of(in, &argument);
        if (is_array(symbol))
            calls_pass_by_value(call, (unsigned)(arguments.count - given.count + argument_at), symbol->type,
                                LLVMIsAAllocaInst(symbol->address) ? LLVMGetAlignment(symbol->address) : 1);
    }
    return call;
}

/* call (result), callee, (arguments), prototype: all but the callee may be left out. */
static Value call(Instruction *in)
{
    Ir *ir = in->ir;
    OperandList operands = in->statement->operands, results = {0}, given = {0};
    size_t at = operands.items[0].kind == OPERAND_LIST;
    if (at)
        results = operands.items[0].parts;
    if (at + 1 < operands.count && operands.items[at + 1].kind == OPERAND_LIST)
        given = operands.items[at + 1].parts;
    const Symbol *result = results.count ? symbol_of(in, results.items) : NULL;
    if (at == operands.count || !operands.items[at].name || results.count != (result != NULL)) {
        instruction_fail(in, "needs a callee, and at most one result");
        return NULL;
    }

    ValueList arguments = {0};
    if (is_array(result))
        LIST_PUSH(in->arena, &arguments, result->address);
    FOR_EACH (argument, given)
        LIST_PUSH(in->arena, &arguments, read_argument(in, &argument));
    Type type =
        result && !is_array(result) ? ir_integer_type(ir, 8 * (unsigned)ir_size_of(ir, result->type)) : ir->none;
    const Symbol *callee = scope_find(in->arena, in->scope, operands.items[at].name);
    Value value = callee && callee->address && LLVMIsAFunction(callee->address)
                      ? call_directly(ir, callee->address, arguments.items, (unsigned)arguments.count, type)
                      : call_through(in, &operands.items[at], arguments, given, type);
    if (!value)
        instruction_fail(in, "does not fit the parameters of '%s'", operands.items[at].name);
    if (!value || !result || is_array(result))
        return NULL;
    if (result->address)
        ir_store(ir, value, result->address);
    else
        operand_write(in, results.items, value, false);
    return NULL;
}

static void reconcile(Compilation *c, Ir *ir, Value old, Value function)
{
    unsigned count = LLVMGetNumArgOperands(old);
    Value *arguments = ARENA_ARRAY(c->arena, Value, count);
    for (unsigned i = 0; i < count; i++)
        arguments[i] = operand(old, i);
    ir_before(ir, old);
    Value value = call_directly(ir, function, arguments, count, LLVMTypeOf(old));
    if (value)
        replace_instruction(old, LLVMTypeOf(old) == ir->none ? NULL : value);
    else
        report_error(
            c, location_of(c->arena, old),
            "'%s' is called with other types than it has; PTX and warpcc's own modules return structs differently",
            source_name(c->arena, name_of(function)));
}

void calls_reconcile(Compilation *c)
{
    Ir ir = ir_create(c->device);
    FOR_FUNCTIONS (function, c->device) {
        ValueList users = users_of(c->arena, function);
        FOR_EACH (user, users)
            if (opcode_of(user) == LLVMCall && LLVMGetCalledValue(user) == function &&
                LLVMGetCalledFunctionType(user) != LLVMGlobalGetValueType(function))
                reconcile(c, &ir, user, function);
    }
    ir_destroy(&ir);
}

const Form call_forms[] = {
    {"bra", "~uni", "*", branch}, {"brx", "idx ~uni", "i*", branch_by_index},         {"call", "~uni", "*?***", call},
    {"ret", "~uni", "", leave},   {"exit", "", "", end_thread, "__warpcc_nvvm_exit"}, {0},
};
