/* context.h: Boost.Context's low-level interface, which has C linkage but only a C++ header. */
#ifndef WARPCC_RUNTIME_CONTEXT_H
#define WARPCC_RUNTIME_CONTEXT_H

#include <stddef.h>

/* A suspended stack. Resuming it uses it up. */
typedef struct ContextState *Context;

typedef struct {
    Context from;
    void *data;
} ContextSwitch;

Context make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch));
ContextSwitch jump_fcontext(Context to, void *data);
/* Calls `arrive` on the stack of `to`, which then resumes with its result. `to` must have run before. */
ContextSwitch ontop_fcontext(Context to, void *data, ContextSwitch (*arrive)(ContextSwitch));

#endif
