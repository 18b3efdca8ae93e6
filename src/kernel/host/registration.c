#include "kernel/host/registration.h"

#include <string.h>

ValueList registrations_by(Compilation *c, const char *registrar)
{
    return users_of(c->arena, LLVMGetNamedFunction(c->host, registrar));
}

const char *registered_name(Value registration) { return text_of(operand(registration, REGISTERED_NAME)); }

/* clang's wrapper of the GPU binary, pointing to `data` instead. AddressSanitizer puts it in a pair with padding. */
static Value with_data(Value wrapper, Value data, Value flush)
{
    enum { WRAPPER_DATA = 2, WRAPPER_FLUSH, WRAPPER_FIELDS };
    Value fields[WRAPPER_FIELDS] = {0};
    unsigned count = LLVMCountStructElementTypes(LLVMTypeOf(wrapper));
    for (unsigned i = 0; i < count; i++)
        fields[i] = LLVMGetAggregateElement(wrapper, i);
    if (count == WRAPPER_FIELDS) {
        LLVMSetSection(fields[WRAPPER_DATA], "");
        fields[WRAPPER_DATA] = data;
        fields[WRAPPER_FLUSH] = flush;
    } else {
        fields[0] = with_data(fields[0], data, flush);
    }
    return LLVMConstNamedStruct(LLVMTypeOf(wrapper), fields, count);
}

/* With Microsoft's C runtimes, the runtime's DLL has another stdout than the program. */
static Value program_flush(Compilation *c)
{
    Type pointer = LLVMPointerTypeInContext(c->context, 0);
    if (!strstr(LLVMGetTarget(c->host), "windows-msvc"))
        return LLVMConstNull(pointer);
    Value declared = LLVMGetNamedFunction(c->host, "fflush");
    if (!declared)
        return LLVMAddFunction(c->host, "fflush",
                               LLVMFunctionType(LLVMInt32TypeInContext(c->context), &pointer, 1, false));
    LLVMSetDLLStorageClass(declared, LLVMDefaultStorageClass); /* so that its address is a constant */
    return declared;
}

/* clang registers a file after its static constructors have run, and so unregisters it before their destructors do.
 * Both may use kernels and variables, so only the checker's start goes before this. */
static void register_early(Compilation *c)
{
    enum { ROW_PRIORITY, ROW_FUNCTION, ROW_DATA, PRIORITY = 102 };
    Value list = LLVMGetNamedGlobal(c->host, "llvm.global_ctors");
    ValueList rows = {0};
    for (Value row; list && (row = LLVMGetAggregateElement(LLVMGetInitializer(list), (unsigned)rows.count));) {
        Value function = operand(row, ROW_FUNCTION);
        Value priority = LLVMConstInt(LLVMTypeOf(operand(row, ROW_PRIORITY)), PRIORITY, false);
        if (starts_with(name_of(function), "__cuda_module_ctor"))
            row = LLVMConstNamedStruct(LLVMTypeOf(row), VALUES(priority, function, operand(row, ROW_DATA)));
        LIST_PUSH(c->arena, &rows, row);
    }
    if (rows.count)
        LLVMSetInitializer(list, LLVMConstArray2(LLVMTypeOf(rows.items[0]), rows.items, rows.count));
}

void registration_set_module(Compilation *c, Value module)
{
    Value wrapper = LLVMGetNamedGlobal(c->host, "__cuda_fatbin_wrapper");
    if (!wrapper)
        return;
    LLVMSetInitializer(wrapper, with_data(LLVMGetInitializer(wrapper), module, program_flush(c)));
    /* NVIDIA's tools take whatever is in its section for their own. */
    LLVMSetSection(wrapper, "");
    register_early(c);
}

static Value add_destructor(Ir *host, Value handle)
{
    Value function = ir_function(host, "__cuda_module_dtor", host->none, NULL, 0);
    LLVMSetLinkage(function, LLVMInternalLinkage);
    Value registration = ir_load(host, host->pointer, handle);
    ir_call_named(host, "__cudaUnregisterFatBinary", host->none, VALUES(registration));
    ir_return(host);
    return function;
}

/* Writes what clang does for a file that is not relocatable. */
static void register_directly(Compilation *c, Ir *host, Value call)
{
    enum { REGISTER_ALL, WRAPPER };
    Value handle = LLVMAddGlobal(c->host, host->pointer, "__cuda_gpubin_handle");
    LLVMSetLinkage(handle, LLVMInternalLinkage);
    LLVMSetInitializer(handle, LLVMConstNull(host->pointer));
    Value destructor = add_destructor(host, handle);

    ir_before(host, call);
    Value registration = ir_call_named(host, "__cudaRegisterFatBinary", host->pointer, VALUES(operand(call, WRAPPER)));
    ir_store(host, registration, handle);
    ir_call(host, operand(call, REGISTER_ALL), VALUES(registration));
    ir_call_named(host, "__cudaRegisterFatBinaryEnd", host->none, VALUES(registration));
    ir_call_named(host, "atexit", host->i32, VALUES(destructor));
    replace_instruction(call, NULL);
}

void registration_stand_alone(Compilation *c, Ir *host)
{
    FOR_CHAIN (Value, alias, LLVMGetFirstGlobalAlias(c->host), LLVMGetNextGlobalAlias)
        if (starts_with(name_of(alias), "__fatbinwrap"))
            LLVMSetLinkage(alias, LLVMPrivateLinkage);
    FOR_FUNCTIONS (function, c->host)
        if (starts_with(name_of(function), "__cudaRegisterLinkedBinary"))
            register_directly(c, host, LLVMGetUser(LLVMGetFirstUse(function)));
}
