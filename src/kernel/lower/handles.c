/* Gives a stand-in to each kernel that device code launches or points to, until the descriptor is written.
 * Ensures: nothing in the module uses a kernel's function. */
#include "kernel/lower/handles.h"

#include "kernel/passes.h"

static const char *stand_in_name(Compilation *c, const Kernel *kernel)
{
    return arena_format(c->arena, "__warpcc_handle.%s", kernel->facts.name);
}

static bool is_used(Compilation *c, Value constant)
{
    ValueList users = users_of(c->arena, constant);
    FOR_EACH (user, users)
        if (LLVMIsAInstruction(user) || LLVMIsAGlobalValue(user) || is_used(c, user))
            return true;
    return false;
}

void pass_handles(Compilation *c)
{
    FOR_EACH (kernel, c->kernels) {
        if (!is_used(c, kernel->function))
            continue;
        Value stand_in = LLVMAddGlobal(c->device, c->ir->i8, stand_in_name(c, kernel));
        LLVMReplaceAllUsesWith(kernel->function, stand_in);
        kernel->has_unknown_launch = true;
        kernel->arguments.count = 0;
    }
}

void handle_define(Compilation *c, const Kernel *kernel, Value record)
{
    Value stand_in = LLVMGetNamedGlobal(c->device, stand_in_name(c, kernel));
    if (stand_in) {
        LLVMReplaceAllUsesWith(stand_in, record);
        LLVMDeleteGlobal(stand_in);
    }
}
