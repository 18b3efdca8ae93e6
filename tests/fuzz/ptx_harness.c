#include "ptx_harness.h"

#include <llvm-c/Analysis.h>

void fuzz(Arena *arena, Bytes input)
{
    Compilation c = {.arena = arena, .context = LLVMContextCreate()};
    LLVMModuleRef module = fuzz_ptx(&c, fuzz_parts(arena, input));
    assert(!module == (c.error_count > 0));
    bool is_invalid = module && LLVMVerifyModule(module, LLVMPrintMessageAction, NULL);
    assert(!is_invalid);
    LLVMContextDispose(c.context);
}
