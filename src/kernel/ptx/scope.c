#include "kernel/ptx/scope.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Scope *scope_open(Arena *arena, Scope *outer)
{
    Scope *scope = ARENA_NEW(arena, Scope);
    scope->outer = outer;
    return scope;
}

Symbol *scope_add(Arena *arena, Scope *scope, Symbol symbol)
{
    Symbol *added = arena_copy(arena, &symbol, sizeof symbol);
    LIST_PUSH(arena, &scope->symbols, added);
    return added;
}

static bool is_in_range(const Symbol *symbol, const char *name)
{
    if (!symbol->range || !starts_with(name, symbol->name))
        return false;
    const char *digits = name + strlen(symbol->name);
    char *end;
    return isdigit((unsigned char)*digits) && strtoull(digits, &end, 10) < symbol->range && !*end;
}

Symbol *scope_find(Arena *arena, Scope *scope, const char *name)
{
    for (; scope; scope = scope->outer) {
        for (size_t i = scope->symbols.count; i-- > 0;) {
            Symbol *symbol = scope->symbols.items[i];
            if (!symbol->range && strcmp(symbol->name, name) == 0)
                return symbol;
            if (is_in_range(symbol, name))
                return scope_add(arena, scope, (Symbol){name, .type = symbol->type, .length = symbol->length});
        }
    }
    return NULL;
}

Value symbol_cell(Ir *ir, Symbol *symbol, unsigned element)
{
    if (!symbol->cells[element])
        symbol->cells[element] = ir_variable(ir, symbol->type);
    return symbol->cells[element];
}
