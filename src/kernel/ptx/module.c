#include "kernel/ptx/module.h"

#include "kernel/diagnostic.h"
#include "kernel/ir/optimize.h"
#include "kernel/ptx/body.h"
#include "kernel/ptx/calls.h"
#include "kernel/ptx/pointers.h"
#include "kernel/ptx/variables.h"

#include <string.h>

enum { MAX_ERRORS = 20 };

typedef struct {
    Compilation *c;
    const char *path;
    Ir ir;
    Scope *scope;
    unsigned error_count;
} Reader;

/* Returns whether there is no problem. */
static bool check(Reader *r, const Statement *statement, const char *problem)
{
    if (problem && r->error_count++ < MAX_ERRORS)
        report_error(r->c, (Location){r->path, statement->line}, "%s", problem);
    return !problem;
}

static Instruction instruction_for(Reader *r, Scope *scope, const Statement *statement)
{
    return (Instruction){r->c->arena, &r->ir, scope, statement, .is_volatile = true};
}

static bool translate(Reader *r, Scope *scope, const Statement *statement)
{
    Instruction in = instruction_for(r, scope, statement);
    return check(r, statement, body_translate(&in));
}

/* Functions */

static bool is_array(Type type) { return is_kind(type, LLVMArrayTypeKind); }

/* What the device library has goes by its types there. p marks each parameter, after the result, that is a pointer. */
static bool is_library_pointer(const char *function, size_t position)
{
    static const struct {
        const char *name, *pointers;
    } functions[] = {{"vprintf", "-pp"}, {"malloc", "p"}, {"free", "-p"}, {"__assertfail", "-pp-p"}};
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (strcmp(function, functions[i].name) == 0)
            return position < strlen(functions[i].pointers) && functions[i].pointers[position] == 'p';
    return false;
}

/* A kernel's parameter that may be a pointer is one, so that the vector engine can tell where it leads. */
static Type function_type(Reader *r, const Statement *header, bool is_kernel)
{
    Ir *ir = &r->ir;
    Type result = header->results.count ? variable_type(ir, header->results.items) : ir->none;
    if (!result || header->results.count > !is_kernel)
        return NULL;
    LIST(Type) parameters = {0};
    if (is_array(result))
        LIST_PUSH(r->c->arena, &parameters, ir->pointer);
    FOR_EACH (parameter, header->parameters) {
        Type type = variable_type(ir, &parameter);
        if (!type)
            return NULL;
        bool is_real = word_is_among(parameter.modifiers.items[parameter.modifiers.count - 1], "f32|f64");
        bool is_pointer = is_array(type) || (is_kernel ? type == ir->size && !is_real
                                                       : is_library_pointer(header->name, parameter_at + 1));
        LIST_PUSH(r->c->arena, &parameters, is_pointer ? ir->pointer : type);
    }
    result = is_array(result) ? ir->none : is_library_pointer(header->name, 0) ? ir->pointer : result;
    return LLVMFunctionType(result, parameters.items, (unsigned)parameters.count, false);
}

/* NULL after an error. */
static Value declare_function(Reader *r, const Instruction *in)
{
    const Statement *header = in->statement;
    bool is_kernel = instruction_has(in, "entry");
    Type type = function_type(r, header, is_kernel);
    const Symbol *known = scope_find(in->arena, r->scope, header->name);
    if (!type || (known && (!known->address || LLVMGlobalGetValueType(known->address) != type))) {
        check(r, header,
              arena_format(in->arena, "PTX function '%s' has invalid or conflicting parameters", header->name));
        return NULL;
    }
    if (known)
        return known->address;
    Value function = LLVMAddFunction(r->ir.module, header->name, type);
    scope_add(in->arena, r->scope, (Symbol){header->name, .address = function});
    unsigned first = LLVMCountParams(function) - (unsigned)header->parameters.count;
    FOR_EACH (parameter, header->parameters)
        if (is_array(variable_type(&r->ir, &parameter)))
            calls_pass_by_value(function, first + (unsigned)parameter_at, variable_type(&r->ir, &parameter),
                                variable_alignment(&parameter));
    add_attribute(function, "convergent");
    add_attribute(function, "nounwind");
    if (is_kernel)
        LLVMSetFunctionCallConv(function, LLVMPTXKernelCallConv);
    return function;
}

/* Returns where the value of a parameter or a result lies, or NULL after an error. */
static Value bind_parameter(Reader *r, Scope *scope, const Statement *parameter, Value argument)
{
    Ir *ir = &r->ir;
    Type type = variable_type(ir, parameter);
    if (is_array(type))
        return scope_add(r->c->arena, scope, (Symbol){parameter->name, .type = type, .length = 1, .address = argument})
            ->address;
    if (!translate(r, scope, parameter))
        return NULL;
    Symbol *symbol = scope_find(r->c->arena, scope, parameter->name);
    Value place = symbol->address ? symbol->address : symbol_cell(ir, symbol, 0);
    if (argument)
        ir_store(ir, bits_as(ir, argument, symbol->type, false), place);
    return place;
}

static void define_function(Reader *r, const Instruction *in, Value function, StatementList body)
{
    Ir *ir = &r->ir;
    const Statement *header = in->statement;
    LLVMSetLinkage(function, declared_linkage(in));
    if (header->length)
        set_text_attribute(function, "nvvm.maxntid",
                           arena_format(in->arena, "%llu", (unsigned long long)header->length));
    const char *sides = NULL;
    FOR_EACH (side, header->operands)
        sides =
            arena_format(in->arena, "%s%s%llu", sides ? sides : "", sides ? "," : "", (unsigned long long)side.bits);
    set_text_attribute(function, "nvvm.reqntid", sides);
    ir_at_end(ir, LLVMAppendBasicBlockInContext(ir->context, function, "entry"));
    Block start = ir_block(ir, "start");
    ir_jump(ir, start);
    ir_at_end(ir, start);

    Scope *scope = scope_open(in->arena, r->scope);
    unsigned first = LLVMCountParams(function) - (unsigned)header->parameters.count;
    Value result = header->results.count
                       ? bind_parameter(r, scope, header->results.items, first ? LLVMGetParam(function, 0) : NULL)
                       : NULL;
    FOR_EACH (parameter, header->parameters)
        bind_parameter(r, scope, &parameter, LLVMGetParam(function, first + (unsigned)parameter_at));
    Block end = ir_block(ir, "return");
    scope_add(in->arena, scope, (Symbol){RETURN_LABEL, end});
    if (instruction_has(in, "entry"))
        scope_add(in->arena, scope, (Symbol){EXIT_LABEL, end});

    ScopeList scopes = body_open_scopes(in->arena, function, body, r->scope, &scope);
    for (size_t i = 0; i < body.count; i++)
        translate(r, scopes.items[i], &body.items[i]);
    ir_jump(ir, end);
    ir_at_end(ir, end);
    Type type = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    LLVMBuildRet(ir->builder, type == ir->none || !result ? NULL : ir_load(ir, type, result));
    if (r->error_count)
        return;
    shim_remove_unreachable_blocks(function);
    optimize_function(r->c, function, "sroa");
    pointers_recover(ir, function);
    optimize_function(r->c, function, "adce");
}

/* The statements after a function's header, from a brace to its partner. There are none if it is only declared. */
static StatementList body_after(StatementList statements, size_t header)
{
    StatementList body = {statements.items + header + 1};
    for (long depth = 0; header + 1 + body.count < statements.count;) {
        StatementKind kind = body.items[body.count].kind;
        depth += (kind == STATEMENT_OPEN) - (kind == STATEMENT_CLOSE);
        if (!body.count && depth <= 0)
            break;
        body.count++;
        if (!depth)
            return body;
    }
    body.count = 0;
    return body;
}

/* Returns how many statements its body has. */
static size_t read_function(Reader *r, StatementList statements, size_t at)
{
    Instruction in = instruction_for(r, r->scope, &statements.items[at]);
    StatementList body = body_after(statements, at);
    Value function = declare_function(r, &in);
    if (function && body.count && !LLVMIsDeclaration(function))
        check(r, in.statement, arena_format(in.arena, "PTX function '%s' is defined twice", in.statement->name));
    else if (function && body.count)
        define_function(r, &in, function, body);
    return body.count;
}

static const char *read_alias(Reader *r, const Statement *alias)
{
    const char *original = alias->operands.count == 1 ? alias->operands.items[0].name : NULL;
    Value from = LLVMGetNamedFunction(r->ir.module, alias->name);
    Value to = original ? LLVMGetNamedFunction(r->ir.module, original) : NULL;
    if (!from || !to || from == to)
        return "a PTX alias needs two declared functions";
    LLVMReplaceAllUsesWith(from, to);
    scope_find(r->c->arena, r->scope, alias->name)->address = to;
    return NULL;
}

/* PTX from before 2.3 does not say, and is taken to fit the program. */
static const char *layout_for(const Compilation *c, StatementList statements)
{
    bool is_narrow = c->options.triple && starts_with(c->options.triple, "i686");
    FOR_EACH (statement, statements)
        if (statement.kind == STATEMENT_ADDRESS_SIZE)
            is_narrow = statement.length == 32;
    return is_narrow ? "e-p:32:32-i64:64-i128:128-n16:32:64" : "e-i64:64-i128:128-n16:32:64";
}

LLVMModuleRef ptx_read_module(Compilation *c, const char *path, const char *text)
{
    StatementList statements = {0};
    unsigned line;
    const char *problem = parser_read_module(c->arena, text, &statements, &line);
    if (problem) {
        report_error(c, (Location){path, line}, "%s", problem);
        return NULL;
    }
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext(path, c->context);
    LLVMSetDataLayout(module, layout_for(c, statements));
    Reader r = {c, path, ir_create(module), scope_open(c->arena, NULL)};
    for (size_t at = 0; at < statements.count; at++) {
        const Statement *statement = &statements.items[at];
        if (statement->kind == STATEMENT_FUNCTION) {
            at += read_function(&r, statements, at);
        } else if (statement->kind == STATEMENT_VARIABLE) {
            translate(&r, r.scope, statement);
        } else if (statement->kind == STATEMENT_ALIAS) {
            check(&r, statement, read_alias(&r, statement));
        } else if (statement->kind != STATEMENT_ADDRESS_SIZE) {
            check(&r, statement,
                  statement->kind == STATEMENT_OPEN ? "this brace is never closed"
                                                    : "this PTX lies outside any function");
            break;
        }
    }
    ir_destroy(&r.ir);
    return r.error_count ? NULL : module;
}
