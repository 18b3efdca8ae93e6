/* Joins the device code to the host's, hands the module's descriptor to clang's registration code, and writes the
 * native object. */
#include "kernel/diagnostic.h"
#include "kernel/host/descriptor.h"
#include "kernel/host/managed.h"
#include "kernel/passes.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>

static void register_descriptor(Compilation *c)
{
    enum { WRAPPER_DATA = 2 };
    Value descriptor = LLVMGetNamedGlobal(c->host, DESCRIPTOR_NAME);
    LLVMSetLinkage(descriptor, LLVMInternalLinkage);
    Value wrapper = LLVMGetNamedGlobal(c->host, "__cuda_fatbin_wrapper");
    if (!wrapper)
        return;
    Value placeholder = LLVMGetAggregateElement(LLVMGetInitializer(wrapper), WRAPPER_DATA);
    LLVMReplaceAllUsesWith(placeholder, descriptor);
    LLVMDeleteGlobal(placeholder);
    /* NVIDIA's tools take whatever is in its section for their own. */
    LLVMSetSection(wrapper, "");
}

void pass_object(Compilation *c)
{
    if (!c->options.debug && !c->options.line_info)
        LLVMStripModuleDebugInfo(c->device);
    bool failed = LLVMLinkModules2(c->host, c->device);
    c->device = NULL;
    if (failed)
        return;
    FOR_EACH (variable, c->lent_statics)
        LLVMSetLinkage(variable, LLVMInternalLinkage);
    register_descriptor(c);
    managed_unify(c);
    char *message;
    if (LLVMTargetMachineEmitToFile(c->machine, c->host, c->options.output, LLVMObjectFile, &message)) {
        report_error(c, (Location){0}, "cannot write '%s': %s", c->options.output, message);
        LLVMDisposeMessage(message);
    }
}
