/* scope.h: the registers and labels between a pair of braces. */
#ifndef WARPCC_PTX_SCOPE_H
#define WARPCC_PTX_SCOPE_H

#include "kernel/ir/build.h"

enum { MAX_REGISTER_LENGTH = 4 };

typedef struct {
    const char *name;
    Block label; /* NULL for a register */
    Type type;
    unsigned length; /* of a vector register; else 1 */
    uint64_t range;  /* N if the symbol stands for name0 to nameN-1, which are made on first use */
    Value cells[MAX_REGISTER_LENGTH];
} Symbol;

typedef struct Scope Scope;

struct Scope {
    Scope *outer;
    LIST(Symbol *) symbols;
};

Scope *scope_open(Arena *arena, Scope *outer);
Symbol *scope_add(Arena *arena, Scope *scope, Symbol symbol);
/* The latest declaration in the innermost scope that has one; else NULL. */
Symbol *scope_find(Arena *arena, Scope *scope, const char *name);
/* The variable that holds one element of a register. */
Value symbol_cell(Ir *ir, Symbol *symbol, unsigned element);

#endif
