#include "kernel/thread/exchanges.h"

#include "kernel/lower/origins.h"
#include "kernel/lower/primitives.h"

static const Touched anything = {ORIGINS_SHARED, ORIGINS_SHARED, ORIGINS_SHARED};

typedef struct {
    Compilation *c;
    Effects *effects;
    Origins origins;
} Exchanges;

/* Returns whether `into` has grown. */
static bool add_touched(Touched *into, Touched more)
{
    Touched old = *into;
    *into = (Touched){old.read | more.read, old.written | more.written, old.updated | more.updated};
    return into->read != old.read || into->written != old.written || into->updated != old.updated;
}

static bool depends_on_order(Touched a, Touched b)
{
    return ORIGINS_SHARED & ((a.read & (b.written | b.updated)) | (a.updated & (b.read | b.written)) |
                             (a.written & (b.read | b.written | b.updated)));
}

static bool is_stop(const Exchanges *exchanges, Value instruction)
{
    return primitive_of(instruction) && effects_of(exchanges->effects, instruction) & EFFECT_SYNC;
}

/* `since_stop` is what lanes may have touched since they last stopped. `steps`, if given, gets the accesses that need
 * one. */
static Touched walk(Exchanges *exchanges, Block block, Touched since_stop, ValueList *steps)
{
    FOR_INSTRUCTIONS (instruction, block) {
        Touched touched = origins_touched(&exchanges->origins, instruction);
        bool needs_step = depends_on_order(touched, since_stop);
        if (needs_step && steps)
            LIST_PUSH(exchanges->c->arena, steps, instruction);
        if (needs_step || is_stop(exchanges, instruction))
            since_stop = (Touched){0};
        else if (opcode_of(instruction) == LLVMCall && !LLVMIsAIntrinsicInst(instruction) &&
                 !primitive_of(instruction) && effects_of(exchanges->effects, instruction) & EFFECT_SHARED)
            touched = anything;
        add_touched(&since_stop, touched);
    }
    return since_stop;
}

static ValueList find_steps(Exchanges *exchanges, Value function)
{
    Arena arena = {0};
    Map at_start = {.arena = &arena};
    FOR_BLOCKS (block, function)
        map_put(&at_start, block, ARENA_NEW(&arena, Touched));
    if (LLVMGetLinkage(function) != LLVMExternalLinkage) /* not a kernel */
        add_touched(map_get(&at_start, LLVMGetEntryBasicBlock(function)), anything);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        FOR_BLOCKS (block, function) {
            Touched at_end = walk(exchanges, block, *(Touched *)map_get(&at_start, block), NULL);
            Value branch = LLVMGetBasicBlockTerminator(block);
            for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++)
                has_grown |= add_touched(map_get(&at_start, LLVMGetSuccessor(branch, i)), at_end);
        }
    }
    ValueList steps = {0};
    FOR_BLOCKS (block, function)
        walk(exchanges, block, *(Touched *)map_get(&at_start, block), &steps);
    arena_free(&arena);
    return steps;
}

static bool touches_shared(Exchanges *exchanges, Value function)
{
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (depends_on_order(origins_touched(&exchanges->origins, instruction), anything))
            return true;
    return false;
}

void exchanges_keep_in_step(Compilation *c, Effects *effects, const ValueList *functions)
{
    Exchanges exchanges = {c, effects, origins_create(c)};
    ValueList sharers = {0};
    /* Vector code may call a function that needs no thread, and then there is none to stop. */
    FOR_EACH (function, *functions)
        if ((c->options.debug || effects_of(effects, function) & EFFECT_CONTEXT) &&
            touches_shared(&exchanges, function))
            LIST_PUSH(c->arena, &sharers, function);
    FOR_EACH (function, sharers)
        effects_add(effects, function, EFFECT_CONTEXT | EFFECT_SHARED);
    FOR_EACH (function, sharers) {
        ValueList steps = find_steps(&exchanges, function);
        FOR_EACH (access, steps) {
            ir_before(c->ir, access);
            primitive_call(c->ir, PRIMITIVE_STEP, NULL, 0);
            effects_add(effects, function, EFFECT_LOCKSTEP);
        }
    }
}
