/* For a CPU that cannot convert halves, LLVM calls helper functions. Microsoft's libraries lack those, and MinGW's take
 * their arguments in other registers, so an object for Windows gets its own from the device library. */
#include "kernel/host/machine.h"
#include "kernel/lower/library.h"
#include "kernel/passes.h"

#define PREFIX "__warpcc_helper"

static bool is_half(Value value) { return LLVMGetTypeKind(element_of(LLVMTypeOf(value))) == LLVMHalfTypeKind; }

static bool has_halves(LLVMModuleRef module)
{
    FOR_FUNCTIONS (function, module)
        FOR_ALL_INSTRUCTIONS (instruction, function)
            for (unsigned i = 0; i < operand_count(instruction); i++)
                if (is_half(operand(instruction, i)))
                    return true;
    return false;
}

void pass_helpers(Compilation *c)
{
    if (!machine_is_windows(LLVMGetTarget(c->host)) || !has_halves(c->host))
        return;
    LLVMModuleRef library = library_open(c, c->host);
    if (!library)
        return;
    FOR_FUNCTIONS (function, library)
        if (starts_with(name_of(function), PREFIX))
            LLVMAddFunction(c->host, name_of(function), LLVMGlobalGetValueType(function));
    library_link(c, c->host, library);
    FOR_FUNCTIONS (function, c->host) {
        if (!starts_with(name_of(function), PREFIX))
            continue;
        set_name(function, arena_format(c->arena, "%s", name_of(function) + sizeof PREFIX - 1));
        LLVMSetLinkage(function, LLVMInternalLinkage);
        set_text_attribute(function, "target-cpu", NULL);
        set_text_attribute(function, "target-features", NULL);
    }
}
