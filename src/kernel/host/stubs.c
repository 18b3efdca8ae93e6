/* Decides which other files and libraries share a kernel's host stub, whose address stands for the kernel. */
#include "kernel/host/registration.h"
#include "kernel/passes.h"

#include <llvm-c/Comdat.h>
#include <string.h>

static void register_too(Ir *host, Value registration, Value handle)
{
    ir_before(host, registration);
    LLVMSetOperand(ir_copy(host, registration, NULL, 0), REGISTERED_HANDLE, handle);
}

/* Each file launches its own copy of a template, as with nvcc 13, since a copy uses its file's variables and options.
 * The linker still gets the shared stub, for old code that only declares the kernel. */
static void use_own_stub(Ir *host, Value registration)
{
    Value shared = operand(registration, REGISTERED_HANDLE), own = shim_clone_function(shared);
    LLVMSetComdat(own, NULL);
    LLVMSetLinkage(own, LLVMInternalLinkage);
    LLVMReplaceAllUsesWith(shared, own);
    FOR_ALL_INSTRUCTIONS (instruction, shared)
        replace_operand(instruction, own, shared);
    register_too(host, registration, shared);
}

/* Device code has Itanium's names, even for Microsoft's ABI. */
static const char *kernel_name(Arena *arena, Value registration)
{
    const char *stub = name_of(operand(registration, REGISTERED_HANDLE));
    return starts_with(stub, "?" STUB_PREFIX) ? arena_format(arena, "?%s", stub + strlen("?" STUB_PREFIX))
                                              : registered_name(registration);
}

/* A C or C++ file knows a kernel by its plain name. Under -G that is data, lest it catch the kernel's breakpoints. */
static void add_plain_name(Compilation *c, Ir *host, Value registration)
{
    Value stub = operand(registration, REGISTERED_HANDLE), named;
    const char *name = kernel_name(c->arena, registration);
    if (c->options.debug) {
        named = LLVMAddGlobal(c->host, host->i8, name);
        LLVMSetInitializer(named, LLVMConstNull(host->i8));
        register_too(host, registration, named);
    } else {
        named = LLVMAddAlias2(c->host, LLVMGlobalGetValueType(stub), 0, stub, name);
    }
    LLVMSetVisibility(named, LLVMGetVisibility(stub));
    LLVMSetDLLStorageClass(named, LLVMGetDLLStorageClass(stub));
    shim_bind_locally(named);
}

/* A shared library must not register a program's kernel or variable of the same name as its own. */
static void keep_to_library(Value handle)
{
    if (LLVMGetLinkage(handle) == LLVMLinkOnceODRLinkage && LLVMGetDLLStorageClass(handle) == LLVMDefaultStorageClass)
        LLVMSetVisibility(handle, LLVMHiddenVisibility);
    else if (LLVMGetLinkage(handle) == LLVMExternalLinkage && !LLVMIsDeclaration(handle))
        shim_bind_locally(handle);
}

void pass_stubs(Compilation *c)
{
    Ir host = ir_create(c->host);
    ValueList registrations = registrations_by(c, REGISTER_FUNCTION);
    FOR_EACH (registration, registrations) {
        Value stub = operand(registration, REGISTERED_HANDLE);
        if (LLVMGetLinkage(stub) == LLVMExternalLinkage)
            add_plain_name(c, &host, registration);
        if (LLVMGetLinkage(stub) != LLVMLinkOnceODRLinkage || c->options.relocatable)
            keep_to_library(stub);
        else if (!c->options.shared_templates)
            use_own_stub(&host, registration);
    }
    registrations = registrations_by(c, REGISTER_VARIABLE);
    FOR_EACH (registration, registrations)
        keep_to_library(operand(registration, REGISTERED_HANDLE));
    ir_destroy(&host);
}
