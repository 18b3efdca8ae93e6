/* Programs wrap add.cc and addc in a function each and count on inlining to bring them together. So the carry flag is a
 * global until the inliner has run, and only then becomes a variable of each function. */
#include "kernel/ptx/state.h"

#include "kernel/ir/optimize.h"
#include "kernel/lower/effects.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

#define CARRY "warpcc.carry"
#define BARRIERS "warpcc.barriers"

enum { BARRIER_COUNT = 16, MAX_WRAPPER_INSTRUCTIONS = 100 };

Value state_carry(Ir *ir)
{
    Value carry = LLVMGetNamedGlobal(ir->module, CARRY);
    return carry ? carry : LLVMAddGlobal(ir->module, ir->i1, CARRY);
}

Value state_barriers(Ir *ir)
{
    Value counters = LLVMGetNamedGlobal(ir->module, BARRIERS);
    if (counters)
        return counters;
    Type type = LLVMArrayType2(ir->i32, BARRIER_COUNT);
    counters = LLVMAddGlobal(ir->module, type, BARRIERS);
    LLVMSetInitializer(counters, LLVMGetUndef(type));
    LLVMSetExternallyInitialized(counters, true);
    LLVMSetLinkage(counters, LLVMWeakODRLinkage); /* so that files of PTX share them once they are linked */
    LLVMSetSection(counters, SECTION_SHARED);
    LLVMSetAlignment(counters, sizeof(uint32_t));
    return counters;
}

static ValueList functions_using(Compilation *c, Value global)
{
    ValueList functions = {0};
    Map seen = {.arena = c->arena};
    ValueList users = users_of(c->arena, global);
    FOR_EACH (user, users)
        if (map_add(&seen, function_of(user)))
            LIST_PUSH(c->arena, &functions, function_of(user));
    return functions;
}

static void inline_carry_wrappers(Compilation *c)
{
    ValueList functions = functions_using(c, LLVMGetNamedGlobal(c->device, CARRY));
    FOR_EACH (function, functions) {
        if (instruction_count(function) <= MAX_WRAPPER_INSTRUCTIONS) {
            remove_attribute(function, "optnone");
            remove_attribute(function, "noinline");
            add_attribute(function, "alwaysinline");
        }
    }
}

static void clear_barriers_on_entry(Compilation *c, Value counters)
{
    Ir *ir = c->ir;
    Map is_user = {.arena = c->arena};
    ValueList users = functions_using(c, counters);
    FOR_EACH (user, users)
        map_add(&is_user, user);
    Effects *effects = effects_analyze(c);
    FOR_EACH (kernel, c->kernels) {
        ValueList reached = effects_reach(effects, kernel->function);
        FOR_EACH (function, reached) {
            if (!map_get(&is_user, function))
                continue;
            ir_at_start(ir, kernel->function);
            ir_call_named(ir, "__warpcc_ptx_clear_barriers", ir->none, VALUES(counters, ir_i32(ir, BARRIER_COUNT)));
            break;
        }
    }
}

void state_prepare(Compilation *c)
{
    inline_carry_wrappers(c);
    Value counters = LLVMGetNamedGlobal(c->device, BARRIERS);
    if (!counters)
        return;
    LLVMSetLinkage(counters, LLVMInternalLinkage);
    clear_barriers_on_entry(c, counters);
}

void pass_carry(Compilation *c)
{
    Ir *ir = c->ir;
    Value carry = LLVMGetNamedGlobal(c->device, CARRY);
    ValueList functions = functions_using(c, carry);
    FOR_EACH (function, functions) {
        ir_at_start(ir, function);
        Value own = ir_variable(ir, ir->i1);
        ir_store(ir, ir_int(ir->i1, 0), own);
        FOR_ALL_INSTRUCTIONS (instruction, function)
            replace_operand(instruction, carry, own);
        if (!c->options.debug)
            optimize_function(c, function, CLEAN_PASSES);
    }
    if (carry)
        LLVMDeleteGlobal(carry);
}
