#include "kernel/ptx/body.h"

#include "kernel/ptx/variables.h"

/* It is a valid block from the start, since a fault may keep it from ever being placed. */
static Block new_label(Value function, const char *name)
{
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
    Block label = LLVMAppendBasicBlockInContext(context, function, name);
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
    LLVMPositionBuilderAtEnd(builder, label);
    LLVMBuildUnreachable(builder);
    LLVMDisposeBuilder(builder);
    return label;
}

ScopeList body_open_scopes(Arena *arena, Value function, StatementList statements, const Scope *outside, Scope **scope)
{
    ScopeList scopes = {0};
    FOR_EACH (statement, statements) {
        if (statement.kind == STATEMENT_OPEN)
            *scope = scope_open(arena, *scope);
        else if (statement.kind == STATEMENT_CLOSE && (*scope)->outer != outside)
            *scope = (*scope)->outer;
        else if (statement.kind == STATEMENT_LABEL)
            scope_add(arena, *scope, (Symbol){statement.name, new_label(function, statement.name)});
        else if (statement.kind == STATEMENT_TARGETS)
            scope_add(arena, *scope, (Symbol){statement.name, .targets = statement.operands});
        LIST_PUSH(arena, &scopes, *scope);
    }
    return scopes;
}

static const char *declare_register(const Instruction *in)
{
    const Statement *declaration = in->statement;
    WordList words = declaration->modifiers;
    const PtxType *type = type_named(words.items[words.count - 1]);
    bool is_vector = words.count == 3 && word_is_among(words.items[1], "v2|v4");
    if (!type || (words.count != 2 && !is_vector))
        return arena_format(in->arena, "PTX register '%s' has no valid type", declaration->name);
    unsigned length = is_vector ? (unsigned)(words.items[1][1] - '0') : 1;
    scope_add(in->arena, in->scope,
              (Symbol){declaration->name, NULL, type_in_ir(in->ir, type), length, declaration->range});
    return NULL;
}

static const char *place_label(const Instruction *in)
{
    Ir *ir = in->ir;
    Symbol *symbol = scope_find(in->arena, in->scope, in->statement->name);
    Block label = symbol->label;
    if (!label || symbol->is_placed)
        return arena_format(in->arena, "PTX label '%s' is defined twice", in->statement->name);
    symbol->is_placed = true;
    LLVMInstructionEraseFromParent(LLVMGetFirstInstruction(label));
    LLVMMoveBasicBlockAfter(label, LLVMGetInsertBlock(ir->builder));
    ir_jump(ir, label);
    ir_at_end(ir, label);
    return NULL;
}

const char *body_translate(Instruction *in)
{
    switch (in->statement->kind) {
    case STATEMENT_DECLARATION: return declare_register(in);
    case STATEMENT_VARIABLE: return variable_declare(in);
    case STATEMENT_LABEL: return place_label(in);
    case STATEMENT_INSTRUCTION: return instruction_translate(in);
    case STATEMENT_FUNCTION: return "a PTX function cannot lie inside another";
    default: return NULL;
    }
}
