/* To clang, a __managed__ variable is an annotated __device__ one (see host_defines.h), so the host has only a stand-in
 * for it, which is replaced here. */
#include "kernel/host/managed.h"

#include "kernel/host/descriptor.h"
#include "kernel/host/registration.h"
#include "kernel/ir/notes.h"

#include <string.h>

#define MANAGED_METADATA "warpcc.managed"

static ValueList annotated_variables(Arena *arena, LLVMModuleRef module)
{
    enum { SUBJECT, TEXT };
    ValueList found = {0};
    Value annotations = LLVMGetNamedGlobal(module, "llvm.global.annotations");
    Value rows = annotations ? LLVMGetInitializer(annotations) : NULL;
    for (unsigned i = 0; rows && i < operand_count(rows); i++) {
        Value subject = operand(operand(rows, i), SUBJECT);
        if (strcmp(text_of(operand(operand(rows, i), TEXT)), "warpcc.managed") == 0)
            LIST_PUSH(arena, &found, LLVMIsAConstantExpr(subject) ? operand(subject, 0) : subject);
    }
    return found;
}

/* The calls that register the __managed__ variables. */
static ValueList managed_registrations(Compilation *c)
{
    ValueList found = {0}, stand_ins = annotated_variables(c->arena, c->host);
    FOR_EACH (stand_in, stand_ins) {
        ValueList users = users_of(c->arena, stand_in);
        FOR_EACH (user, users)
            if (calls(user, REGISTER_VARIABLE))
                LIST_PUSH(c->arena, &found, user);
    }
    return found;
}

void managed_note(Value variable) { notes_add(LLVMGetGlobalParent(variable), MANAGED_METADATA, name_of(variable)); }

void managed_note_annotated(Compilation *c)
{
    ValueList variables = annotated_variables(c->arena, c->device);
    FOR_EACH (variable, variables)
        managed_note(variable);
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
