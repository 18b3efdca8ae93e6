/* overreads.h: lets a vector be read from a variable that is smaller, where the rest of it is known to be mapped.
 *
 * LLVM takes an access that is larger than a variable to lie elsewhere, and so moves it past the variable's stores. */
#ifndef WARPCC_OVERREADS_H
#define WARPCC_OVERREADS_H

#include "kernel/ir/build.h"

/* For every access to a shared variable of the module. */
void overreads_allow_in_shared(LLVMModuleRef module);
/* The same address, through which any other memory may be read so. */
Value overreads_address(Ir *ir, Value address);

#endif
