/* taint.h: follows undefined values through one function's registers and small local arrays, so that reading
 * uninitialised memory is an error only once the value matters. Each value that can be undefined gets a twin that holds
 * its WarpccOrigin. Where a value cannot be followed, as through a call that is not inlined, it counts as defined. */
#ifndef WARPCC_TAINT_H
#define WARPCC_TAINT_H

#include "kernel/compilation.h"

typedef struct Taint Taint;

/* `sources` are the instructions that taint_set will be given. `thread` is the function's CheckedThread. */
Taint *taint_create(Arena *arena, Ir *ir, Value thread, const ValueList *sources);
void taint_finish(Taint *taint);

/* The rest are called for each instruction in turn, definitions before uses. They write at the builder's place. */

Value taint_of(const Taint *taint, Value value);
void taint_set(Taint *taint, Value source, Value origin);
/* For an instruction that only computes. */
void taint_pass_on(Taint *taint, Value instruction);
/* Reports `value` if it is undefined. Leaves the builder before `user`. */
void taint_use(Taint *taint, Value value, Value user);
/* For a load, store or memory intrinsic at `offset` in `local`. */
void taint_access_local(Taint *taint, Value access, Value local, Value offset);

#endif
