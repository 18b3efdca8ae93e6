/* To clang, a __managed__ variable is an annotated __device__ one (see host_defines.h), so the host has only a stand-in
 * for it. Once that is replaced, the runtime is given the same address twice, by which it knows the kind. */
#include "kernel/host/managed.h"

#include "kernel/host/descriptor.h"

#include <string.h>

static const char *text_in(Value global)
{
    size_t length;
    return LLVMGetAsString(LLVMGetInitializer(global), &length);
}

static void replace_stand_in(Compilation *c, Value stand_in)
{
    enum { DEVICE_NAME = 2 };
    ValueList users = users_of(c->arena, stand_in);
    FOR_EACH (user, users) {
        if (!calls(user, "__cudaRegisterVar"))
            continue;
        const char *name = arena_format(c->arena, "%s" DEVICE_SUFFIX, text_in(operand(user, DEVICE_NAME)));
        Value variable = LLVMGetNamedGlobal(c->host, name);
        if (variable)
            LLVMReplaceAllUsesWith(stand_in, variable);
    }
}

void managed_unify(Compilation *c)
{
    enum { SUBJECT, TEXT };
    Value annotations = LLVMGetNamedGlobal(c->host, "llvm.global.annotations");
    if (!annotations)
        return;
    /* Replacing a variable rebuilds the table, so it is read first. */
    Value rows = LLVMGetInitializer(annotations);
    ValueList stand_ins = {0};
    for (unsigned i = 0; i < operand_count(rows); i++)
        if (strcmp(text_in(operand(operand(rows, i), TEXT)), "warpcc.managed") == 0)
            LIST_PUSH(c->arena, &stand_ins, operand(operand(rows, i), SUBJECT));
    FOR_EACH (stand_in, stand_ins)
        replace_stand_in(c, stand_in);
}
