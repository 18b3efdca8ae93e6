/* Joins the device code to the host's, and gives the module's descriptor to the code that registers it. */
#include "kernel/debug/variables.h"
#include "kernel/debug/view.h"
#include "kernel/host/descriptor.h"
#include "kernel/host/managed.h"
#include "kernel/host/registration.h"
#include "kernel/passes.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>

/* For a GPU, clang asks for a DWARF that is too old to say much, and for no tables to unwind the stack with. */
static void prepare_for_tools(Compilation *c)
{
    enum { DWARF_VERSION = 4, ASYNCHRONOUS_TABLES = 2 };
    shim_set_dwarf_version(c->device, DWARF_VERSION);
    FOR_FUNCTIONS (function, c->device)
        if (!LLVMIsDeclaration(function))
            add_attribute_at(function, LLVMAttributeFunctionIndex, "uwtable", ASYNCHRONOUS_TABLES);
}

void pass_join(Compilation *c)
{
    if (c->options.debug || c->options.line_info)
        prepare_for_tools(c);
    else
        LLVMStripModuleDebugInfo(c->device);
    view_mark_code_start(c);
    bool failed = LLVMLinkModules2(c->host, c->device);
    c->device = NULL;
    if (failed)
        return;
    view_mark_code_end(c);
    debug_redirect_stand_ins(c);
    FOR_EACH (variable, c->lent_statics)
        LLVMSetLinkage(variable, LLVMInternalLinkage);
    Value descriptor = LLVMGetNamedGlobal(c->host, DESCRIPTOR_NAME);
    LLVMSetLinkage(descriptor, LLVMInternalLinkage);
    registration_set_module(c, descriptor);
    FOR_EACH (symbol, c->parcel_symbols)
        ir_export_alias(c->host, descriptor, symbol);
    if (!c->options.loadable)
        (c->options.link ? managed_export : managed_unify)(c);
}
