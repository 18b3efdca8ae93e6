/* Under -deviceemu, kernels use the host's functions and variables. The device module has its own copy of each function
 * that the file defines, and declares the rest. */
#include "kernel/diagnostic.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

/* A function's static variables exist once, though the function is compiled twice. */
void pass_host_statics(Compilation *c)
{
    if (!c->options.emulation)
        return;
    FOR_GLOBALS (global, c->device) {
        const char *name = name_of(global);
        bool is_local_static = starts_with(name, "_ZZ") || starts_with(name, "_ZGVZ");
        if (is_local_static && !is_in_section(global, SECTION_SHARED) && LLVMGetNamedGlobal(c->host, name)) {
            LLVMSetInitializer(global, NULL);
            LLVMSetLinkage(global, LLVMExternalLinkage);
        }
    }
}

static bool is_host_symbol(Value symbol)
{
    return LLVMIsDeclaration(symbol) && LLVMGetFirstUse(symbol) && !is_in_section(symbol, SECTION_SHARED) &&
           !starts_with(name_of(symbol), "llvm.") && !starts_with(name_of(symbol), "__warpcc_");
}

/* clang has lowered calls for NVPTX, which agrees with a CPU on everything but these. */
static bool passes_struct(Value function)
{
    for (unsigned i = 0; i < LLVMCountParams(function); i++)
        if (by_value_type(function, i))
            return true;
    return is_kind(LLVMGetReturnType(LLVMGlobalGetValueType(function)), LLVMStructTypeKind);
}

static void check_call(Compilation *c, Value function)
{
    if (!passes_struct(function))
        return;
    Value user = LLVMGetUser(LLVMGetFirstUse(function));
    report_error(c, LLVMIsAInstruction(user) ? location_of(c->arena, user) : (Location){0},
                 "a kernel cannot pass a struct by value to or from '%s', a host function in another file; "
                 "pass a pointer, or define the function in this file",
                 source_name(c->arena, name_of(function)));
}

/* Host code expects one thread at a time, as the old emulator ran it, so kernels that use any are run that way. */
void pass_host_symbols(Compilation *c)
{
    if (!c->options.emulation)
        return;
    bool uses_host = false;
    FOR_GLOBALS (global, c->device) {
        if (!is_host_symbol(global))
            continue;
        uses_host = true;
        LLVMSetVisibility(global, LLVMDefaultVisibility);
        Value definition = LLVMGetNamedGlobal(c->host, name_of(global));
        if (definition && LLVMGetLinkage(definition) == LLVMInternalLinkage) {
            LLVMSetLinkage(definition, LLVMExternalLinkage);
            LIST_PUSH(c->arena, &c->lent_statics, definition);
        }
    }
    FOR_FUNCTIONS (function, c->device) {
        if (is_host_symbol(function)) {
            uses_host = true;
            check_call(c, function);
        }
    }
    c->options.thread_engine_only |= uses_host;
    FOR_EACH (kernel, c->kernels)
        kernel->facts.flags |= uses_host ? WARPCC_KERNEL_USES_HOST : 0;
}
