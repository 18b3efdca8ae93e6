/* arguments.h: the integer arguments for which every launch that the host code shows passes one constant.
 *
 * The vector engine compiles a kernel for those values: its loops unroll, its strides become known, and its divisions
 * become multiplications. A launch checks the values, so a wrong guess costs only speed. */
#ifndef WARPCC_ARGUMENTS_H
#define WARPCC_ARGUMENTS_H

#include "kernel/compilation.h"

/* In a copy of the host code, makes a call of cudaLaunchKernel take the integers of `kernel`, a device function, by
 * value, so that optimising the copy shows which are constants. */
void arguments_mark(Ir *ir, Arena *arena, Value launch, Value kernel);
/* One word for what such a launch passes; with NULL, for a launch that cannot be seen. */
const char *arguments_describe(Arena *arena, Value launch);
/* Keeps fixed only the arguments that this word shares with the kernel's earlier ones. */
void arguments_merge(Arena *arena, Kernel *kernel, const char *word);
/* Puts the values in place of their loads in a copy of the kernel's function. */
void arguments_substitute(Ir *ir, const Kernel *kernel, Value function);

#endif
