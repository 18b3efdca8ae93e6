/* apart.h: a second form of a kernel, for launches whose arrays do not overlap.
 *
 * Few kernels say __restrict__, so `c[i] += a[k] * b[k]` must go through memory on every trip of its loop. Yet nearly
 * every launch passes different allocations, and the runtime can see that. */
#ifndef WARPCC_APART_H
#define WARPCC_APART_H

#include "kernel/compilation.h"

/* The kernel's pointer arguments, as in WarpccVariant. */
typedef struct {
    uint32_t written, read;
} Apart;

/* A copy of a flattened kernel, whose threads must not cooperate, that relies on what it puts in `apart`; NULL if that
 * would gain little. */
Value apart_specialise(Compilation *c, Value flat, Apart *apart);
/* Tells LLVM what a GPU's compiler knows from address spaces: shared memory overlaps no array. */
void apart_keep_spaces(Compilation *c, Value flat);
/* Tells LLVM which arrays `access`, which is or stands for `original`, cannot touch. */
void apart_describe(Compilation *c, Apart apart, Value original, Value access);
/* Whether `apart` keeps two instructions from touching the same memory, other than both to read it. */
bool apart_separates(Ir *ir, Apart apart, Value a, Value b);

#endif
