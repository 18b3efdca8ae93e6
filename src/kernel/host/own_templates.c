/* Each file launches its own copy of a kernel template that it instantiates, as with nvcc 13, since a copy uses its
 * file's variables and options. The linker still gets the shared stub, for old code that only declares the kernel. */
#include "kernel/host/registration.h"
#include "kernel/passes.h"

#include <llvm-c/Comdat.h>

static void use_own_stub(Ir *host, Value registration)
{
    Value shared = operand(registration, REGISTERED_HANDLE), own = shim_clone_function(shared);
    LLVMSetComdat(own, NULL);
    LLVMSetLinkage(own, LLVMInternalLinkage);
    LLVMReplaceAllUsesWith(shared, own);
    FOR_ALL_INSTRUCTIONS (instruction, shared)
        replace_operand(instruction, own, shared);
    ir_before(host, registration);
    replace_operand(ir_copy(host, registration, NULL, 0), own, shared);
}

void pass_own_templates(Compilation *c)
{
    if (c->options.shared_templates)
        return;
    Ir host = ir_create(c->host);
    ValueList registrations = registrations_by(c, REGISTER_FUNCTION);
    FOR_EACH (registration, registrations)
        if (LLVMGetLinkage(operand(registration, REGISTERED_HANDLE)) == LLVMLinkOnceODRLinkage)
            use_own_stub(&host, registration);
    ir_destroy(&host);
}
