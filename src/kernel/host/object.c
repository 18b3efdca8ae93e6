/* Joins the device code to the host's, hands the module's descriptor to clang's registration code, and writes the
 * native object. */
#include "kernel/diagnostic.h"
#include "kernel/host/descriptor.h"
#include "kernel/host/managed.h"
#include "kernel/passes.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>

/* clang's wrapper of the GPU binary, pointing to `data` instead. AddressSanitizer puts it in a pair with padding. */
static Value with_data(Value wrapper, Value data)
{
    enum { WRAPPER_DATA = 2, WRAPPER_FIELDS = 4 };
    Value fields[WRAPPER_FIELDS] = {0};
    unsigned count = LLVMCountStructElementTypes(LLVMTypeOf(wrapper));
    for (unsigned i = 0; i < count; i++)
        fields[i] = LLVMGetAggregateElement(wrapper, i);
    if (count == WRAPPER_FIELDS) {
        LLVMSetSection(fields[WRAPPER_DATA], "");
        fields[WRAPPER_DATA] = data;
    } else {
        fields[0] = with_data(fields[0], data);
    }
    return LLVMConstNamedStruct(LLVMTypeOf(wrapper), fields, count);
}

static void register_descriptor(Compilation *c)
{
    Value descriptor = LLVMGetNamedGlobal(c->host, DESCRIPTOR_NAME);
    LLVMSetLinkage(descriptor, LLVMInternalLinkage);
    Value wrapper = LLVMGetNamedGlobal(c->host, "__cuda_fatbin_wrapper");
    if (!wrapper)
        return;
    LLVMSetInitializer(wrapper, with_data(LLVMGetInitializer(wrapper), descriptor));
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
