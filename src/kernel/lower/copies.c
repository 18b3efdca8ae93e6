/* Lets each device have its own copy of the variables: code adds the shift of its block's device to their addresses.
 * Coming after all optimisation, that costs a function two loads at its start and nothing in its loops.
 * Ensures: the variables that can change are copied, and so are those that point to them, but no __managed__ one. */
#include "kernel/host/managed.h"
#include "kernel/lower/context.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

static void copy_with_referrers(Compilation *c, const Map *managed, Value constant)
{
    if (LLVMIsAGlobalVariable(constant)) {
        if (map_get(managed, constant) || !map_add(&c->copied_variables, constant))
            return;
        LLVMSetGlobalConstant(constant, false);
        LLVMSetLinkage(constant, LLVMInternalLinkage);
    }
    ValueList users = users_of(c->arena, constant);
    FOR_EACH (user, users)
        if (LLVMIsAConstant(user) && !LLVMIsAFunction(user))
            copy_with_referrers(c, managed, user);
}

static void list_pointers(Compilation *c, Value variable, Value part, uint64_t offset)
{
    Ir *ir = c->ir;
    Type type = LLVMTypeOf(part);
    if (LLVMIsAConstantStruct(part) || LLVMIsAConstantArray(part) || LLVMIsAConstantVector(part)) {
        for (unsigned i = 0; i < operand_count(part); i++) {
            uint64_t within = LLVMIsAConstantStruct(part) ? LLVMOffsetOfElement(ir->layout, type, i)
                                                          : i * ir_size_of(ir, LLVMGetElementType(type));
            list_pointers(c, variable, operand(part, i), offset + within);
        }
        return;
    }
    while (LLVMIsAConstantExpr(part))
        part = operand(part, 0);
    if (map_get(&c->copied_variables, part))
        LIST_PUSH(c->arena, &c->copied_pointers,
                  LLVMConstGEP2(ir->i8, variable, VALUES(ir_int(ir->size, (int64_t)offset))));
}

/* Leaves the builder after the load. */
static Value shift_in(Compilation *c, Map *shift_of, Value function)
{
    Ir *ir = c->ir;
    if (!map_get(shift_of, function)) {
        ir_at_start(ir, function);
        /* Vector code may call a per-thread function, which then has no thread to ask. */
        Value device = text_attribute(function, ATTRIBUTE_VECTOR)
                           ? context_load(ir, ir->i32, context_block(ir), offsetof(WarpccBlock, device))
                           : ir_call_named(ir, "__warpcc_device", ir->i32, NULL, 0);
        map_put(shift_of, function, ir_load_invariant(ir, ir->size, ir_element(ir, ir->size, c->shifts, device), 0));
    }
    ir_after(ir, map_get(shift_of, function));
    return map_get(shift_of, function);
}

static void shift_uses(Compilation *c, Map *shift_of, Value variable)
{
    Ir *ir = c->ir;
    Map address_in = {.arena = c->arena};
    shim_expand_constant_users(variable);
    ValueList users = users_of(c->arena, variable);
    FOR_EACH (user, users) {
        if (!LLVMIsAInstruction(user))
            continue;
        Value function = function_of(user);
        if (!map_get(&address_in, function)) {
            Value shift = shift_in(c, shift_of, function);
            Value address = ir_binary(ir, LLVMAdd, shift, LLVMConstPtrToInt(variable, ir->size));
            map_put(&address_in, function, ir_cast(ir, LLVMIntToPtr, address, ir->pointer));
        }
        replace_operand(user, variable, map_get(&address_in, function));
    }
}

void pass_copies(Compilation *c)
{
    Ir *ir = c->ir;
    Map managed = managed_variables(c);
    c->copied_variables = (Map){.arena = c->arena};
    FOR_GLOBALS (global, c->device) {
        /* No kernel changes a __constant__ variable, but the host does. */
        if (LLVMIsExternallyInitialized(global))
            LLVMSetGlobalConstant(global, false);
        if (!LLVMIsDeclaration(global) && !LLVMIsGlobalConstant(global))
            copy_with_referrers(c, &managed, global);
    }

    Type type = LLVMArrayType2(ir->size, WARPCC_MAX_DEVICES);
    c->shifts = LLVMAddGlobal(c->device, type, "");
    LLVMSetInitializer(c->shifts, LLVMConstNull(type));
    LLVMSetLinkage(c->shifts, LLVMPrivateLinkage);
    Map shift_of = {.arena = c->arena};
    FOR_GLOBALS (global, c->device)
        if (map_get(&c->copied_variables, global))
            shift_uses(c, &shift_of, global);
    FOR_GLOBALS (global, c->device)
        if (map_get(&c->copied_variables, global))
            list_pointers(c, global, LLVMGetInitializer(global), 0);
}
