/* parts.h: compiles a file with many kernels on several threads.
 *
 * LLVM allows one thread for each context, so a part is a compilation of its own, with some of the kernels. Its code
 * comes back as assembly, which lets the file still be one object. A kernel that uses a variable or the address of a
 * function must share it with the others, and stays behind. How a file is divided depends on the file alone. */
#ifndef WARPCC_PARTS_H
#define WARPCC_PARTS_H

#include "kernel/compilation.h"

/* Takes kernels out of `c`. */
void pass_start_parts(Compilation *c);
/* Puts them back, compiled. */
void pass_finish_parts(Compilation *c);

#endif
