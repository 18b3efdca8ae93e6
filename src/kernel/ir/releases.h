/* releases.h: what differs between the releases of LLVM, from 19 on. The rest of the compiler sees the newest. */
#ifndef WARPCC_RELEASES_H
#define WARPCC_RELEASES_H

#include "kernel/ir/build.h"

/* Rewrites device code from an older clang as a newer one would have written it. */
void releases_modernise(Arena *arena, LLVMModuleRef module);
/* Starts the lifetime of a whole alloca. */
void releases_start_lifetime(Ir *ir, Value variable);
/* `name` is llvm.minimum or llvm.maximum, or one of those with "num" after it. */
Value releases_extreme(Ir *ir, const char *name, Value a, Value b);

#endif
