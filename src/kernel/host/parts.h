/* parts.h: compiles the vector code of a file with many kernels on several threads.
 *
 * LLVM allows one thread for each context, so a part is a compilation of its own, with a copy of some kernels. Its code
 * comes back as assembly, which lets the file still be one object. A kernel that uses a variable or the address of a
 * function must share it with the others, and stays behind. How a file is divided depends on the file alone. */
#ifndef WARPCC_PARTS_H
#define WARPCC_PARTS_H

#include "kernel/compilation.h"

/* Marks the kernels that it takes as `is_in_part`. */
void pass_start_parts(Compilation *c);
/* Gives those kernels their variants. */
void pass_finish_parts(Compilation *c);

#endif
