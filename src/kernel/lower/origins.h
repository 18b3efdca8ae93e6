/* origins.h: what a pointer may point into. Unlike space_of, it follows pointers through calls, and through the stack
 * slots of code that is not optimised. */
#ifndef WARPCC_ORIGINS_H
#define WARPCC_ORIGINS_H

#include "kernel/compilation.h"

/* A set. Each shared variable has one of the bits in ORIGINS_SHARED, though not always to itself. */
typedef uint32_t OriginSet;

enum { ORIGIN_LOCAL = 1 << 0, ORIGIN_GLOBAL = 1 << 1, ORIGIN_UNKNOWN = 1 << 2, FIRST_SHARED_ORIGIN = 3 };
#define ORIGINS_SHARED (~(OriginSet)0 << FIRST_SHARED_ORIGIN)

typedef struct {
    Compilation *c;
    Map known;
    unsigned shared_count;
} Origins;

static inline Origins origins_create(Compilation *c) { return (Origins){c, {.arena = c->arena}}; }

typedef struct {
    OriginSet read, written, updated; /* the last by an atomic operation */
} Touched;

/* What a load, a store, an atomic operation or a memory intrinsic touches. Nothing for other instructions. */
Touched origins_touched(Origins *origins, Value instruction);

/* Whether `value` is a local variable that is only ever loaded and stored by its own name. */
bool is_stack_slot(Value value);

#endif
