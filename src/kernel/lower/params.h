#ifndef WARPCC_PARAMS_H
#define WARPCC_PARAMS_H

#include "kernel/compilation.h"

typedef struct {
    WarpccParam bytes;
    Type type;
    unsigned alignment;
    bool is_by_value; /* The IR passes the address of a `type`. */
} ParamPlace;

/* Where argument `index` of a kernel, or of a call to one, is packed. Those before it end at `*end`, which moves on. */
ParamPlace params_place(const Ir *ir, Value kernel_or_call, unsigned index, uint32_t *end);
/* Whether `value` is a load of packed arguments, and from where in them. */
bool params_offset_of(Ir *ir, Value value, uint64_t *offset);
/* Tells LLVM that parameter `index` of `function` points to the kernel's packed arguments. */
void params_describe(const Kernel *kernel, Value function, unsigned index);

#endif
