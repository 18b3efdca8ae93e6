/* Replaces asm statements with the IR that their PTX stands for. The statements of a function are one text, as they are
 * to ptxas: scopes, registers and labels reach from one to the next.
 * Requires: nothing has been optimised, so the statements are in source order and no value is live between them. */
#include "kernel/ptx/inline_asm.h"

#include "kernel/passes.h"
#include "kernel/ptx/body.h"
#include "kernel/ptx/state.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FAULT_ATTRIBUTE "warpcc-ptx-fault"

/* One of %0, %1 and so on. */
typedef struct {
    Symbol *symbol;
    Value input;  /* NULL for an output that starts with no value */
    bool is_tied; /* it only gives an output its first value */
    bool is_immediate;
} Binding;

typedef struct {
    Value call;
    LIST(Binding) bindings; /* outputs first */
    unsigned output_count;
    bool clobbers_memory;
    StatementList statements;
    ScopeList scopes;
    const char *fault;
} Assembly;

typedef struct {
    Arena *arena;
    Ir *ir;
    Value function;
    Scope *operands; /* around the function's scopes; holds those of the statement being translated */
    Scope *scope;
    unsigned statement_count;
} Reader;

static bool is_assembly(Value instruction)
{
    return opcode_of(instruction) == LLVMCall && LLVMIsAInlineAsm(LLVMGetCalledValue(instruction));
}

static void fail(Assembly *assembly, const char *fault)
{
    if (!assembly->fault)
        assembly->fault = fault;
}

static void add_binding(Reader *r, Assembly *assembly, Type type, Binding binding)
{
    const char *name = arena_format(r->arena, "%%%zu", assembly->bindings.count);
    binding.symbol = arena_copy(r->arena, &(Symbol){name, .type = type, .length = 1}, sizeof(Symbol));
    if (!integer_bits(type) && !is_kind(type, LLVMPointerTypeKind) && type != r->ir->f32 && type != r->ir->f64)
        fail(assembly, "an operand of inline PTX must be an integer, a float, a double or a pointer");
    LIST_PUSH(r->arena, &assembly->bindings, binding);
}

static void bind(Reader *r, Assembly *assembly, const char *constraint)
{
    if (*constraint == '~') {
        assembly->clobbers_memory |= starts_with(constraint, "~{memory}");
    } else if (constraint[strspn(constraint, "=&")] == '*') {
        fail(assembly, "an operand of inline PTX must be in a register");
    } else if (*constraint == '=') {
        Type results = LLVMTypeOf(assembly->call);
        bool has_several = is_kind(results, LLVMStructTypeKind);
        add_binding(r, assembly, has_several ? LLVMStructGetTypeAtIndex(results, assembly->output_count) : results,
                    (Binding){0});
        assembly->output_count++;
    } else {
        Value input = operand(assembly->call, (unsigned)assembly->bindings.count - assembly->output_count);
        bool is_tied = isdigit((unsigned char)*constraint);
        if (is_tied)
            assembly->bindings.items[strtoul(constraint, NULL, 10)].input = input;
        add_binding(r, assembly, LLVMTypeOf(input), (Binding){NULL, input, is_tied, strchr("ni", *constraint)});
        if (is_tied)
            assembly->bindings.items[assembly->bindings.count - 1].symbol =
                assembly->bindings.items[strtoul(constraint, NULL, 10)].symbol;
    }
}

static const char *spell_binding(Reader *r, const Assembly *assembly, size_t number)
{
    if (number >= assembly->bindings.count)
        return "";
    const Binding *binding = &assembly->bindings.items[number];
    int64_t constant;
    if (binding->is_immediate && constant_of(binding->input, &constant))
        return arena_format(r->arena, "%lld",
                            (long long)(LLVMTypeOf(binding->input) == r->ir->i1 ? -constant : constant));
    return binding->symbol->name;
}

/* What one of LLVM's escapes stands for. `*at` is just past the dollar, and moves past the rest. */
static const char *expand_escape(Reader *r, const Assembly *assembly, const char **at)
{
    const char *escape = *at;
    if (starts_with(escape, "{:uid}")) {
        *at += strlen("{:uid}");
        return arena_format(r->arena, "%u", r->statement_count);
    }
    if (*escape == '{' || isdigit((unsigned char)*escape)) {
        *at += *escape == '{' ? strcspn(escape, "}") + 1 : strspn(escape, "0123456789");
        return spell_binding(r, assembly, strtoul(escape + (*escape == '{'), NULL, 10));
    }
    *at += *escape != '\0';
    return *escape == '(' ? "{" : *escape == ')' ? "}" : *escape == '|' ? "|" : "$";
}

/* Constants go in as text, because they may be part of a name or of an expression. */
static const char *expand_template(Reader *r, const Assembly *assembly)
{
    size_t length;
    const char *at = LLVMGetInlineAsmAsmString(LLVMGetCalledValue(assembly->call), &length);
    LIST(char) text = {0};
    for (const char *end = at + length; at < end;) {
        char next = *at++;
        if (next != '$')
            LIST_PUSH(r->arena, &text, next);
        else
            for (const char *piece = expand_escape(r, assembly, &at); *piece; piece++)
                LIST_PUSH(r->arena, &text, *piece);
    }
    LIST_PUSH(r->arena, &text, '\0');
    return text.items;
}

static Assembly *read_assembly(Reader *r, Value call)
{
    Assembly *assembly = ARENA_NEW(r->arena, Assembly);
    assembly->call = call;
    size_t length;
    const char *constraints = LLVMGetInlineAsmConstraintString(LLVMGetCalledValue(call), &length);
    for (size_t at = 0; at < length && !assembly->fault; at += strcspn(constraints + at, ",") + 1)
        bind(r, assembly, constraints + at);
    if (assembly->fault)
        return assembly;
    fail(assembly, parser_read(r->arena, expand_template(r, assembly), &assembly->statements));
    assembly->scopes = body_open_scopes(r->arena, r->function, assembly->statements, r->operands, &r->scope);
    r->statement_count++;
    return assembly;
}

static const char *translate_statement(Reader *r, const Assembly *assembly, size_t index)
{
    const Statement *statement = &assembly->statements.items[index];
    Scope *scope = assembly->scopes.items[index];
    bool is_volatile = LLVMGetInlineAsmHasSideEffects(LLVMGetCalledValue(assembly->call));
    return body_translate(&(Instruction){r->arena, r->ir, scope, statement, is_volatile, assembly->clobbers_memory});
}

static Value collect_outputs(Ir *ir, const Assembly *assembly)
{
    Value results = NULL;
    for (unsigned i = 0; i < assembly->output_count; i++) {
        Value output = ir_get(ir, symbol_cell(ir, assembly->bindings.items[i].symbol, 0));
        if (assembly->output_count == 1)
            return output;
        results = LLVMBuildInsertValue(ir->builder, results ? results : LLVMGetPoison(LLVMTypeOf(assembly->call)),
                                       output, i, "");
    }
    return results;
}

static void translate_assembly(Reader *r, Assembly *assembly)
{
    Ir *ir = r->ir;
    Block rest = ir_open(ir, LLVMGetNextInstruction(assembly->call));
    ir_locate(ir, assembly->call);
    scope_clear(r->operands);
    FOR_EACH (binding, assembly->bindings) {
        if (binding.is_tied || assembly->fault)
            continue;
        scope_insert(r->operands, binding.symbol);
        Value first = binding.input ? binding.input : ir_freeze(ir, LLVMGetPoison(binding.symbol->type));
        ir_store(ir, bits_as(ir, first, binding.symbol->type, false), symbol_cell(ir, binding.symbol, 0));
    }
    /* Instructions show LLVM what they touch, so the clobber has work to do only where there are none. */
    if (assembly->clobbers_memory && !assembly->statements.count)
        ir_compiler_fence(ir);
    for (size_t i = 0; i < assembly->statements.count; i++)
        fail(assembly, translate_statement(r, assembly, i));
    if (assembly->fault)
        LLVMAddCallSiteAttribute(assembly->call, LLVMAttributeFunctionIndex,
                                 LLVMCreateStringAttribute(ir->context, FAULT_ATTRIBUTE, strlen(FAULT_ATTRIBUTE),
                                                           assembly->fault, (unsigned)strlen(assembly->fault)));
    else
        replace_instruction(assembly->call, collect_outputs(ir, assembly));
    ir_close(ir, rest);
}

/* An asm statement lies in the module's text, so it may name the module's variables. */
static Scope *module_scope(Compilation *c)
{
    Scope *scope = scope_open(c->arena, NULL);
    FOR_GLOBALS (global, c->device)
        scope_add(c->arena, scope,
                  (Symbol){arena_format(c->arena, "%s", name_of(global)), .type = LLVMGlobalGetValueType(global),
                           .length = 1, .address = global});
    return scope;
}

void pass_ptx(Compilation *c)
{
    Scope *variables = module_scope(c);
    FOR_FUNCTIONS (function, c->device) {
        Reader r = {c->arena, c->ir, function, scope_open(c->arena, variables)};
        r.scope = scope_open(c->arena, r.operands);
        LIST(Assembly *) assemblies = {0};
        FOR_ALL_INSTRUCTIONS (instruction, function)
            if (is_assembly(instruction))
                LIST_PUSH(c->arena, &assemblies, read_assembly(&r, instruction));
        FOR_EACH (assembly, assemblies)
            translate_assembly(&r, assembly);
    }
    state_prepare(c);
}

const char *inline_asm_fault(Arena *arena, Value instruction)
{
    if (!is_assembly(instruction))
        return NULL;
    LLVMAttributeRef fault = LLVMGetCallSiteStringAttribute(instruction, LLVMAttributeFunctionIndex, FAULT_ATTRIBUTE,
                                                            strlen(FAULT_ATTRIBUTE));
    unsigned length = 0;
    const char *text = LLVMGetStringAttributeValue(fault, &length);
    return arena_format(arena, "%.*s", (int)length, text);
}
