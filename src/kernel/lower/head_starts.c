/* Keeps a race that a GPU always wins from being lost here.
 *
 * Many kernels read shared memory straight after a barrier, go through a loop over global memory, and overwrite what
 * they read with no barrier between. On a GPU every warp has read by then. Here the first warp would get that far
 * before the second starts. Ensures: in such a kernel, a second barrier follows each barrier and the loads that come
 * straight after it. All are doubled, so that threads which meet at different barriers still do. */
#include "kernel/ir/optimize.h"
#include "kernel/lower/effects.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

/* A search for a store that could overtake other threads' `load`. */
typedef struct {
    Compilation *c;
    const Flow *flow; /* if NULL, no slow loop is asked for */
    Value load;
    Map seen[2]; /* blocks, before and after a slow loop */
} Search;

static bool accesses(Ir *ir, Value instruction, LLVMOpcode opcode, Space space)
{
    return opcode_of(instruction) == opcode && space_of(ir, address_of(instruction)) == space;
}

/* A slow loop reads global memory, neither to fill shared memory nor between barriers. */
static bool starts_slow_loop(const Search *search, Block block)
{
    const Node *node = flow_node(search->flow, block), *loop = node ? node->loop : NULL;
    if (!loop || !loop->repeat || loop->block != block)
        return false;
    bool reads_global = false;
    FOR_EACH (member, loop->body) {
        if (member->kind != NODE_BLOCK)
            continue;
        FOR_INSTRUCTIONS (instruction, member->block) {
            if (primitive_of(instruction) == PRIMITIVE_BARRIER ||
                accesses(search->c->ir, instruction, LLVMStore, SPACE_SHARED))
                return false;
            reads_global |= accesses(search->c->ir, instruction, LLVMLoad, SPACE_GLOBAL);
        }
    }
    return reads_global;
}

static Value variable_of(Value access) { return only_object_of(address_of(access)); }

static bool may_overwrite(const Search *search, Value store)
{
    Value address = address_of(store);
    bool is_own_place = address == address_of(search->load) && !LLVMIsConstant(address);
    return !is_own_place && variable_of(store) == variable_of(search->load);
}

static bool finds_store(Search *search, Value from, bool is_late)
{
    for (Value at = from; at; at = LLVMGetNextInstruction(at)) {
        if (primitive_of(at) == PRIMITIVE_BARRIER)
            return false;
        if (is_late && accesses(search->c->ir, at, LLVMStore, SPACE_SHARED) && may_overwrite(search, at))
            return true;
    }
    Value branch = LLVMGetBasicBlockTerminator(LLVMGetInstructionParent(from));
    for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++) {
        Block next = LLVMGetSuccessor(branch, i);
        bool is_later = is_late || starts_slow_loop(search, next);
        if (map_add(&search->seen[is_later], next) && finds_store(search, LLVMGetFirstInstruction(next), is_later))
            return true;
    }
    return false;
}

/* The next load from shared memory that comes straight after `at`, or NULL. */
static Value next_load(Ir *ir, Value at)
{
    while ((at = LLVMGetNextInstruction(at)) && (opcode_of(at) != LLVMCall || LLVMIsAIntrinsicInst(at)))
        if (accesses(ir, at, LLVMLoad, SPACE_SHARED))
            return at;
    return NULL;
}

/* Empty unless all of the kernel's barriers are its own. */
static ValueList own_barriers(Compilation *c, const Effects *effects, Value kernel)
{
    ValueList barriers = {0};
    FOR_ALL_INSTRUCTIONS (instruction, kernel) {
        if (primitive_of(instruction) == PRIMITIVE_BARRIER)
            LIST_PUSH(c->arena, &barriers, instruction);
        else if (effects_of(effects, instruction) & EFFECT_BARRIER)
            return (ValueList){0};
    }
    return barriers;
}

static bool counts_on_head_start(Compilation *c, const Flow *flow, ValueList barriers)
{
    FOR_EACH (barrier, barriers) {
        /* Loads from one variable mostly fare alike, so this stays quick for long unrolled runs. */
        Map tried = {.arena = c->arena};
        for (Value load = barrier; (load = next_load(c->ir, load));) {
            Search search = {c, flow, load, {{.arena = c->arena}, {.arena = c->arena}}};
            if (variable_of(load) && map_add(&tried, variable_of(load)) && finds_store(&search, load, !flow))
                return true;
        }
    }
    return false;
}

void pass_head_starts(Compilation *c)
{
    if (c->options.check) /* which reports the race */
        return;
    const Effects *effects = effects_analyze(c);
    FOR_EACH (kernel, c->kernels) {
        /* Most kernels are cleared without the cost of finding their loops. */
        if (!counts_on_head_start(c, NULL, own_barriers(c, effects, kernel->function)))
            continue;
        const Flow *flow = flow_of(c, kernel->function);
        ValueList barriers = own_barriers(c, effects, kernel->function);
        if (!flow || !counts_on_head_start(c, flow, barriers))
            continue;
        FOR_EACH (barrier, barriers) {
            Value last = barrier;
            for (Value load = barrier; (load = next_load(c->ir, load));)
                last = load;
            ir_after(c->ir, last);
            primitive_call(c->ir, PRIMITIVE_BARRIER, NULL, 0);
        }
    }
}
