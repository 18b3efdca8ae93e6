/* Joins the device code to the host's, and gives the module's descriptor to the code that registers it. */
#include "kernel/host/descriptor.h"
#include "kernel/host/managed.h"
#include "kernel/host/registration.h"
#include "kernel/passes.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>

void pass_join(Compilation *c)
{
    if (!c->options.debug && !c->options.line_info)
        LLVMStripModuleDebugInfo(c->device);
    bool failed = LLVMLinkModules2(c->host, c->device);
    c->device = NULL;
    if (failed)
        return;
    FOR_EACH (variable, c->lent_statics)
        LLVMSetLinkage(variable, LLVMInternalLinkage);
    Value descriptor = LLVMGetNamedGlobal(c->host, DESCRIPTOR_NAME);
    LLVMSetLinkage(descriptor, LLVMInternalLinkage);
    registration_set_module(c, descriptor);
    FOR_EACH (symbol, c->parcel_symbols)
        ir_export_alias(c->host, descriptor, symbol);
    (c->options.link ? managed_export : managed_unify)(c);
}
