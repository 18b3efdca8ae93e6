#include "kernel/ptx/scope.h"

#include "support/bytes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Scope *scope_open(Arena *arena, Scope *outer)
{
    return arena_copy(arena, &(Scope){outer, {.arena = arena}}, sizeof(Scope));
}

void scope_clear(Scope *scope) { *scope = (Scope){scope->outer, {.arena = scope->by_digest.arena}}; }

static const void *key_of(const char *name) { return (const void *)(uintptr_t)(bytes_digest(bytes_of_text(name)) | 1); }

void scope_insert(Scope *scope, Symbol *symbol)
{
    symbol->order = ++scope->count;
    if (symbol->range) {
        LIST_PUSH(scope->by_digest.arena, &scope->ranges, symbol);
        return;
    }
    symbol->hidden = map_get(&scope->by_digest, key_of(symbol->name));
    map_put(&scope->by_digest, key_of(symbol->name), symbol);
}

Symbol *scope_add(Arena *arena, Scope *scope, Symbol symbol)
{
    Symbol *added = arena_copy(arena, &symbol, sizeof symbol);
    scope_insert(scope, added);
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
        Symbol *found = map_get(&scope->by_digest, key_of(name));
        while (found && strcmp(found->name, name) != 0)
            found = found->hidden;
        for (size_t i = scope->ranges.count; i-- > 0;) {
            const Symbol *range = scope->ranges.items[i];
            if ((!found || range->order > found->order) && is_in_range(range, name))
                return scope_add(arena, scope, (Symbol){name, .type = range->type, .length = range->length});
        }
        if (found)
            return found;
    }
    return NULL;
}

Value symbol_cell(Ir *ir, Symbol *symbol, unsigned element)
{
    if (!symbol->cells[element])
        symbol->cells[element] = ir_variable(ir, symbol->type);
    return symbol->cells[element];
}
