/* body.h: the statements of a function, whether they come from asm statements or from a file of PTX. */
#ifndef WARPCC_PTX_BODY_H
#define WARPCC_PTX_BODY_H

#include "kernel/ptx/instruction.h"

typedef LIST(Scope *) ScopeList;

/* Gives each statement its scope, going on from `*scope`, and each label its block, since a branch may come before it.
 * No brace leads out to `outside`. */
ScopeList body_open_scopes(Arena *arena, Value function, StatementList statements, const Scope *outside, Scope **scope);
/* Takes any statement, in the way of instruction_translate. */
const char *body_translate(Instruction *in);

#endif
