/* inline_asm.h: what pass_ptx leaves behind. A statement that it cannot translate stays as it is, with the reason
 * attached, since the code around it may turn out to be dead. */
#ifndef WARPCC_PTX_INLINE_ASM_H
#define WARPCC_PTX_INLINE_ASM_H

#include "kernel/ir/inspect.h"

/* NULL unless `instruction` is such a statement. */
const char *inline_asm_fault(Arena *arena, Value instruction);

#endif
