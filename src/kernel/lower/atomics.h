/* atomics.h: the meaning of an atomic operation, for both engines.
 * One worker owns a block and never switches threads inside an operation, so shared memory needs no lock. */
#ifndef WARPCC_ATOMICS_H
#define WARPCC_ATOMICS_H

#include "kernel/lower/primitives.h"

/* On an atomic that other blocks need not see as one. Only --check cares. */
#define BLOCK_SCOPE_MARK "warpcc.block_scope"

/* What atomicrmw `atomic` stores over `old`. `is_shared` is an i1: only global float adds flush subnormals. */
Value atomic_result(Ir *ir, Value atomic, Value old, Value argument, Value is_shared);

/* Whether the operation soon stops changing its address, as a maximum does. Then it need only read, and cores can share
 * the cache line. */
bool atomic_settles(Value atomic);

/* A read-modify-write of one address in three steps, so that the caller can fold several operations into it:
 * read, compute anything from `old`, write. The middle may run again if another worker got in between. */
typedef struct {
    Value address, old, is_shared;
    Value last_seen; /* NULL where no other worker can see the address */
    Block retry;
    bool settles;
    LLVMAtomicOrdering ordering;
} AtomicUpdate;

AtomicUpdate atomic_begin(Ir *ir, Value atomic, Space space, Value address);
void atomic_commit(Ir *ir, const AtomicUpdate *update, Value result);

/* Does what atomicrmw or cmpxchg `atomic` does, with other scalar operands, and returns the old value. */
Value atomic_emit(Ir *ir, Value atomic, Space space, const Value *operands);

/* Makes each cmpxchg in `function` be used only for its old value, through one extractvalue directly after it. */
void atomic_simplify_swaps(Ir *ir, Arena *arena, Value function);

#endif
