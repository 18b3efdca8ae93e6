/* scope.h: the registers, labels and variables between a pair of braces, or in a module. */
#ifndef WARPCC_PTX_SCOPE_H
#define WARPCC_PTX_SCOPE_H

#include "kernel/ir/build.h"
#include "kernel/ptx/parser.h"
#include "support/map.h"

enum { MAX_REGISTER_LENGTH = 4 };

typedef struct Symbol Symbol;

struct Symbol {
    const char *name;
    Block label;     /* NULL for anything else */
    Type type;       /* of a register, or of a variable that is no array */
    unsigned length; /* of a vector register; else 1 */
    uint64_t range;  /* N if the symbol stands for name0 to nameN-1, which are made on first use */
    Value cells[MAX_REGISTER_LENGTH];
    Value address;       /* of a variable or a function */
    bool is_reference;   /* to a texture or a surface: the name stands for the handle that the variable holds */
    bool is_placed;      /* of a label */
    OperandList targets; /* of a list of labels */

    size_t order;   /* among its scope's declarations */
    Symbol *hidden; /* an earlier one whose name has the same digest */
};

typedef struct Scope Scope;

struct Scope {
    Scope *outer;
    Map by_digest;
    LIST(Symbol *) ranges;
    size_t count;
};

Scope *scope_open(Arena *arena, Scope *outer);
void scope_clear(Scope *scope);
void scope_insert(Scope *scope, Symbol *symbol);
/* Inserts a copy. */
Symbol *scope_add(Arena *arena, Scope *scope, Symbol symbol);
/* The latest declaration in the innermost scope that has one; else NULL. */
Symbol *scope_find(Arena *arena, Scope *scope, const char *name);
/* The variable that holds one element of a register. */
Value symbol_cell(Ir *ir, Symbol *symbol, unsigned element);

#endif
