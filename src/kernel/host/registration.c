#include "kernel/host/registration.h"

ValueList registrations_by(Compilation *c, const char *registrar)
{
    Value function = LLVMGetNamedFunction(c->host, registrar);
    return function ? users_of(c->arena, function) : (ValueList){0};
}

const char *registered_name(Value registration) { return text_of(operand(registration, REGISTERED_NAME)); }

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

void registration_set_module(Compilation *c, Value module)
{
    Value wrapper = LLVMGetNamedGlobal(c->host, "__cuda_fatbin_wrapper");
    if (!wrapper)
        return;
    LLVMSetInitializer(wrapper, with_data(LLVMGetInitializer(wrapper), module));
    /* NVIDIA's tools take whatever is in its section for their own. */
    LLVMSetSection(wrapper, "");
}

void registration_stand_alone(Compilation *c, Ir *host)
{
    enum { REGISTER_ALL, WRAPPER };
    FOR_CHAIN (Value, alias, LLVMGetFirstGlobalAlias(c->host), LLVMGetNextGlobalAlias)
        if (starts_with(name_of(alias), "__fatbinwrap"))
            LLVMSetLinkage(alias, LLVMPrivateLinkage);
    FOR_FUNCTIONS (function, c->host) {
        if (!starts_with(name_of(function), "__cudaRegisterLinkedBinary"))
            continue;
        Value call = LLVMGetUser(LLVMGetFirstUse(function));
        Value library = LLVMGetNamedGlobal(c->host, "__dso_handle");
        if (!library)
            library = LLVMAddGlobal(c->host, host->i8, "__dso_handle");
        LLVMSetVisibility(library, LLVMHiddenVisibility);
        ir_before(host, call);
        ir_call_named(host, "__warpcc_register_linked", host->none,
                      VALUES(operand(call, WRAPPER), operand(call, REGISTER_ALL), library));
        replace_instruction(call, NULL);
    }
}
