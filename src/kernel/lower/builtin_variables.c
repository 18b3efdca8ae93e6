/* Gives each function that names threadIdx or its kin a copy of its own, filled from the special registers.
 * The headers declare them as plain variables, as nvcc does, so that they can be copied and bound to references.
 * Ensures: no function uses the globals. */
#include "kernel/ir/releases.h"
#include "kernel/passes.h"

static const struct {
    const char *name, *special_register;
} variables[] = {{"threadIdx", "tid"}, {"blockIdx", "ctaid"}, {"blockDim", "ntid"}, {"gridDim", "nctaid"}};

static Value make_copy(Compilation *c, Value function, Value global, const char *special_register)
{
    Ir *ir = c->ir;
    ir_at_start(ir, function);
    Value copy = ir_variable(ir, LLVMGlobalGetValueType(global));
    /* A lifetime without an end keeps the inliner from adding one, so a reference that the function returns is good. */
    releases_start_lifetime(ir, copy);
    for (int axis = 0; axis < 3; axis++) {
        const char *name = arena_format(c->arena, "llvm.nvvm.read.ptx.sreg.%s.%c", special_register, "xyz"[axis]);
        Value value = ir_call_named(ir, name, ir->i32, NULL, 0);
        Value field = ir_offset(ir, copy, axis * (int64_t)sizeof(uint32_t));
        ir_store(ir, value, field);
    }
    return copy;
}

static void replace_variable(Compilation *c, Value global, const char *special_register)
{
    shim_expand_constant_users(global);
    Map copies = {.arena = c->arena};
    ValueList users = users_of(c->arena, global);
    FOR_EACH (user, users) {
        if (!LLVMIsAInstruction(user))
            continue;
        Value function = function_of(user);
        if (!map_get(&copies, function))
            map_put(&copies, function, make_copy(c, function, global, special_register));
        replace_operand(user, global, map_get(&copies, function));
    }
}

void pass_builtin_variables(Compilation *c)
{
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        Value global = LLVMGetNamedGlobal(c->device, variables[i].name);
        if (global)
            replace_variable(c, global, variables[i].special_register);
    }
}
