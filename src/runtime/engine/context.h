/* context.h: switching between stacks, in the manner of Boost.Context. A cross build has no copy of that library, so
 * each processor has a file in os/. The floating-point modes stay with the thread. */
#ifndef WARPCC_RUNTIME_CONTEXT_H
#define WARPCC_RUNTIME_CONTEXT_H

#include <stddef.h>

/* A suspended stack. Resuming it uses it up. */
typedef struct ContextState *Context;

typedef struct {
    Context from;
    void *data;
} ContextSwitch;

static inline void *context_align(void *stack_top) { return (char *)stack_top - (size_t)stack_top % 16; }

/* The stack has a guard from os_guard below it, at the first page boundary that lies within `size` of its top. */
Context make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch));
ContextSwitch jump_fcontext(Context to, void *data);
/* Calls `arrive` on the stack of `to`, which then resumes with its result. `to` must have run before. */
ContextSwitch ontop_fcontext(Context to, void *data, ContextSwitch (*arrive)(ContextSwitch));

#endif
