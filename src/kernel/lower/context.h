/* context.h: how code finds its WarpccBlock and WarpccThread, and the primitives that only read them. */
#ifndef WARPCC_CONTEXT_H
#define WARPCC_CONTEXT_H

#include "abi/warpcc_abi.h"
#include "kernel/ir/build.h"

/* `offset` is the field's offsetof in this compiler, whose pointers may differ in size from the target's. */
size_t context_block_offset(const Ir *ir, size_t offset);
Value context_load(Ir *ir, Type type, Value block, size_t offset);
Value context_block_of_thread(Ir *ir, Value thread);
/* Finds the block for the function being written. */
Value context_block(Ir *ir);

/* 1 or 0 as an i1; the code that finds out may use the primitives that context_lower lowers. */
Value context_is_shared(Ir *ir, Value pointer);
/* Replaces the calls of __warpcc_is_shared in per-thread code, and those of __warpcc_address_space that need no
 * runtime. */
void context_lower_spaces(Ir *ir, Value function);
/* Replaces the reads of registers and of the shared memory's base with loads at the start of `function`. */
void context_lower(Ir *ir, Value function);

#endif
