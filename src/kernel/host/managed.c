/* To clang, a __managed__ variable is an annotated __device__ one (see host_defines.h), so the host has only a stand-in
 * for it. Once that is replaced, the runtime is given the same address twice, by which it knows the kind. */
#include "kernel/host/managed.h"

#include "kernel/host/descriptor.h"
#include "kernel/host/registration.h"
#include "kernel/ir/notes.h"

#include <string.h>

#define MANAGED_METADATA "warpcc.managed"

/* The calls that register the __managed__ variables. */
static ValueList managed_registrations(Compilation *c)
{
    enum { SUBJECT, TEXT };
    ValueList found = {0};
    Value annotations = LLVMGetNamedGlobal(c->host, "llvm.global.annotations");
    Value rows = annotations ? LLVMGetInitializer(annotations) : NULL;
    for (unsigned i = 0; rows && i < operand_count(rows); i++) {
        if (strcmp(text_of(operand(operand(rows, i), TEXT)), "warpcc.managed") != 0)
            continue;
        ValueList users = users_of(c->arena, operand(operand(rows, i), SUBJECT));
        FOR_EACH (user, users)
            if (calls(user, REGISTER_VARIABLE))
                LIST_PUSH(c->arena, &found, user);
    }
    return found;
}

Map managed_variables(Compilation *c)
{
    Map variables = {.arena = c->arena};
    TextList names = notes_read(c->arena, c->device, MANAGED_METADATA);
    ValueList registrations = managed_registrations(c);
    FOR_EACH (registration, registrations)
        LIST_PUSH(c->arena, &names, registered_name(registration));
    FOR_EACH (name, names)
        if (LLVMGetNamedGlobal(c->device, name))
            map_add(&variables, LLVMGetNamedGlobal(c->device, name));
    return variables;
}

Map managed_stand_ins(Compilation *c)
{
    Map stand_ins = {.arena = c->arena};
    ValueList registrations = managed_registrations(c);
    FOR_EACH (registration, registrations)
        map_add(&stand_ins, operand(registration, REGISTERED_HANDLE));
    TextList imported = notes_read(c->arena, c->device, MANAGED_METADATA);
    FOR_EACH (name, imported)
        map_add(&stand_ins, LLVMGetNamedGlobal(c->host, name));
    return stand_ins;
}

void managed_unify(Compilation *c)
{
    ValueList registrations = managed_registrations(c);
    FOR_EACH (registration, registrations) {
        Value variable = descriptor_linked_variable(c, registered_name(registration));
        if (variable)
            LLVMReplaceAllUsesWith(operand(registration, REGISTERED_HANDLE), variable);
    }
}

void managed_import(Compilation *c)
{
    ValueList registrations = managed_registrations(c);
    FOR_EACH (registration, registrations) {
        Value stand_in = operand(registration, REGISTERED_HANDLE);
        const char *name = registered_name(registration);
        set_name(stand_in, "");
        LLVMSetLinkage(stand_in, LLVMInternalLinkage);
        LLVMReplaceAllUsesWith(stand_in, LLVMAddGlobal(c->host, LLVMGlobalGetValueType(stand_in), name));
        notes_add(c->device, MANAGED_METADATA, name);
    }
}

void managed_export(Compilation *c)
{
    TextList names = notes_read(c->arena, c->host, MANAGED_METADATA);
    FOR_EACH (name, names)
        if (descriptor_linked_variable(c, name) && !LLVMGetNamedGlobalAlias(c->host, name, strlen(name)))
            ir_export_alias(c->host, descriptor_linked_variable(c, name), name);
}
