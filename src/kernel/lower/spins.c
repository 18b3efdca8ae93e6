/* Lets the runtime see a block that spins for ever: see WarpccNote.
 *
 * A spin is a wait that touches only shared and local memory, and in which no value that counts is carried from trip to
 * trip. While shared memory stays the same, so do its trips. So a block in which nothing else happens is stuck.
 * Ensures: in a kernel that can reach a spin, no thread goes on for long without a note. */
#include "kernel/diagnostic.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/origins.h"
#include "kernel/lower/primitives.h"
#include "kernel/lower/waits.h"
#include "kernel/passes.h"

typedef struct {
    Compilation *c;
    const Effects *effects;
    Origins origins;
    Map flows; /* of the functions that have spins */
    Map spins; /* from a loop's node to the access that it polls */
} Spins;

/* One loop under question. */
typedef struct {
    Spins *spins;
    const Flow *flow;
    const Node *loop;
    Map entered, cleared; /* by is_carried */
} Question;

static bool is_inside(const Question *question, Value value)
{
    const Node *node = opcode_of(value) ? flow_node_of(question->flow, value) : NULL;
    return node && flow_contains(question->loop, node);
}

/* The stores inside the loop whose value a load from a stack slot may get. */
static ValueList reaching_stores(const Question *question, Value load)
{
    Arena *arena = question->spins->c->arena;
    ValueList stores = {0}, starts = {0};
    Map seen = {.arena = arena};
    LIST_PUSH(arena, &starts, load);
    FOR_EACH (start, starts) {
        Value at = start;
        while (at && !(opcode_of(at) == LLVMStore && address_of(at) == address_of(load)))
            at = LLVMGetPreviousInstruction(at);
        if (at) {
            LIST_PUSH(arena, &stores, at);
            continue;
        }
        ValueList branches = users_of(arena, LLVMBasicBlockAsValue(LLVMGetInstructionParent(start)));
        FOR_EACH (branch, branches)
            if (is_inside(question, branch) && map_add(&seen, branch))
                LIST_PUSH(arena, &starts, branch);
    }
    return stores;
}

/* Whether `value` may depend on what it, or one of its sources, was on an earlier trip. */
static bool is_carried(Question *question, Value value)
{
    if (map_get(&question->cleared, value) || !is_inside(question, value))
        return false;
    if (!map_add(&question->entered, value))
        return true;
    bool is_from_slot = opcode_of(value) == LLVMLoad && opcode_of(address_of(value)) == LLVMAlloca;
    ValueList stores = is_from_slot ? reaching_stores(question, value) : (ValueList){0};
    FOR_EACH (store, stores)
        if (is_carried(question, store))
            return true;
    for (unsigned i = 0; i < operand_count(value); i++)
        if (is_carried(question, operand(value, i)))
            return true;
    map_add(&question->cleared, value);
    return false;
}

static bool stays_in_block(Touched touched)
{
    return !((touched.read | touched.written | touched.updated) & (ORIGIN_GLOBAL | ORIGIN_UNKNOWN));
}

static bool is_harmless_call(Spins *spins, Value call, Map *seen);

/* A function may read its caller's variables, but changes only its own and shared memory. */
static bool is_harmless_function(Spins *spins, Value function, Map *seen)
{
    if (!map_add(seen, function))
        return true;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        Touched touched = origins_touched(&spins->origins, instruction);
        bool changes_local = (touched.written | touched.updated) & ORIGIN_LOCAL;
        Value address = LLVMIsAMemIntrinsic(instruction) ? operand(instruction, 0) : address_of(instruction);
        if (!stays_in_block(touched) || (changes_local && space_of(spins->c->ir, address) != SPACE_LOCAL) ||
            !is_harmless_call(spins, instruction, seen))
            return false;
    }
    return true;
}

/* True for other instructions too. */
static bool is_harmless_call(Spins *spins, Value call, Map *seen)
{
    if (opcode_of(call) != LLVMCall || primitive_of(call) || LLVMIsAIntrinsicInst(call))
        return true;
    Value callee = callee_of(call);
    if (callee && starts_with(name_of(callee), "__warpcc_check_"))
        return true;
    return callee && !LLVMIsDeclaration(callee) && is_harmless_function(spins, callee, seen);
}

static bool fits_a_spin(Question *question, Value instruction)
{
    Spins *spins = question->spins;
    Touched touched = origins_touched(&spins->origins, instruction);
    OriginSet changed = touched.written | touched.updated;
    Map seen = {.arena = spins->c->arena};
    if (!stays_in_block(touched) || !is_harmless_call(spins, instruction, &seen))
        return false;
    if (changed & ORIGIN_LOCAL)
        return opcode_of(instruction) == LLVMStore && is_stack_slot(address_of(instruction));
    bool is_call = opcode_of(instruction) == LLVMCall && !LLVMIsAIntrinsicInst(instruction);
    bool counts = changed || is_call || LLVMIsATerminatorInst(instruction);
    return !counts || !is_carried(question, instruction);
}

static bool is_spin(Spins *spins, const Flow *flow, const Node *loop)
{
    Arena *arena = spins->c->arena;
    Question question = {spins, flow, loop, {.arena = arena}, {.arena = arena}};
    Value polled = NULL;
    FOR_EACH (node, flow->blocks) {
        if (!flow_contains(loop, node))
            continue;
        FOR_INSTRUCTIONS (instruction, node->block) {
            if (!fits_a_spin(&question, instruction))
                return false;
            Touched touched = origins_touched(&spins->origins, instruction);
            bool polls = (touched.read | touched.updated) & ORIGINS_SHARED ||
                         effects_of(spins->effects, instruction) & EFFECT_POLL;
            polled = polled ? polled : polls ? instruction : NULL;
        }
    }
    map_put(&spins->spins, loop, polled);
    return polled;
}

static bool find_spins(Spins *spins, const Flow *flow, const Node *level)
{
    bool found = false;
    FOR_EACH (loop, level->body) {
        if (loop->kind != NODE_LOOP)
            continue;
        found |= loop_waits_on(spins->c->arena, flow, spins->effects, loop).count && is_spin(spins, flow, loop);
        found |= find_spins(spins, flow, loop);
    }
    return found;
}

static void note(Spins *spins, WarpccNote what, Value place)
{
    Ir *ir = spins->c->ir;
    Value where = place ? ir_text(ir, location_text(spins->c->arena, place)) : LLVMConstNull(ir->pointer);
    ir_call_named(ir, "__warpcc_note", ir->none, VALUES(ir_i32(ir, what), where));
}

static void note_exits(Spins *spins, const Flow *flow, const Node *loop)
{
    FOR_EACH (node, flow->blocks) {
        Value branch = LLVMGetBasicBlockTerminator(node->block);
        for (unsigned i = 0; flow_contains(loop, node) && i < LLVMGetNumSuccessors(branch); i++) {
            Block next = LLVMGetSuccessor(branch, i);
            if (!flow_contains(loop, flow_node(flow, next))) {
                ir_before(spins->c->ir, first_after_phis(next));
                note(spins, WARPCC_NOTE_PROGRESS, NULL);
            }
        }
    }
}

static void note_calls(Spins *spins, const Node *node)
{
    Ir *ir = spins->c->ir;
    FOR_INSTRUCTIONS (call, node->block) {
        ir_before(ir, call);
        if (primitive_of(call) == PRIMITIVE_YIELD && !map_get(&spins->spins, node->loop))
            note(spins, WARPCC_NOTE_PROGRESS, NULL);
        if (primitive_of(call) == PRIMITIVE_BARRIER) {
            note(spins, WARPCC_NOTE_ARRIVE, call);
            ir_after(ir, call);
            note(spins, WARPCC_NOTE_DEPART, call);
        }
    }
}

/* The thread engine also stops where lanes may exchange values through shared memory. */
static bool may_give_way(Spins *spins, const Flow *flow, const Node *loop)
{
    bool may = node_effects(spins->effects, loop) & (EFFECT_SYNC | EFFECT_POLL | EFFECT_FENCE) ||
               loop_waits_on(spins->c->arena, flow, spins->effects, loop).count;
    FOR_EACH (node, flow->blocks) {
        for (Value at = LLVMGetFirstInstruction(node->block); at && !may && flow_contains(loop, node);
             at = LLVMGetNextInstruction(at)) {
            Touched touched = origins_touched(&spins->origins, at);
            may = (touched.written | touched.updated) & ORIGINS_SHARED ||
                  (opcode_of(at) == LLVMCall && !LLVMIsAIntrinsicInst(at) && !primitive_of(at));
        }
    }
    return may;
}

static void note_level(Spins *spins, const Flow *flow, const Node *level)
{
    FOR_EACH (node, level->body) {
        if (node->kind == NODE_BLOCK)
            note_calls(spins, node);
        if (node->kind != NODE_LOOP)
            continue;
        Value polled = map_get(&spins->spins, node);
        if (polled || may_give_way(spins, flow, node)) {
            ir_before(spins->c->ir, LLVMGetBasicBlockTerminator(node->repeat->dominator->block));
            note(spins, polled ? WARPCC_NOTE_SPIN : WARPCC_NOTE_PROGRESS, polled);
        }
        if (polled)
            note_exits(spins, flow, node);
        note_level(spins, flow, node);
    }
}

static bool may_spin(Spins *spins, Value function)
{
    if (!spins->c->options.debug && !(effects_of(spins->effects, function) & EFFECT_POLL))
        return false;
    bool reads_shared = false;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        Touched touched = origins_touched(&spins->origins, instruction);
        reads_shared |= (touched.read | touched.updated) & ORIGINS_SHARED ||
                        (callee_of(instruction) && effects_of(spins->effects, instruction) & EFFECT_POLL);
    }
    return reads_shared;
}

void pass_spins(Compilation *c)
{
    Spins spins = {c, effects_analyze(c), origins_create(c), {.arena = c->arena}, {.arena = c->arena}};
    FOR_FUNCTIONS (function, c->device) {
        const Flow *flow = !LLVMIsDeclaration(function) && may_spin(&spins, function) ? flow_of(c, function) : NULL;
        if (flow && find_spins(&spins, flow, flow->root))
            map_put(&spins.flows, function, (void *)flow);
    }
    Map noted = {.arena = c->arena};
    FOR_EACH (kernel, c->kernels) {
        ValueList reached = effects_reach(spins.effects, kernel->function);
        bool has_spin = false;
        FOR_EACH (function, reached)
            has_spin |= map_get(&spins.flows, function) != NULL;
        FOR_EACH (function, reached) {
            if (!has_spin || !map_add(&noted, function))
                continue;
            const Flow *flow = map_get(&spins.flows, function);
            flow = flow ? flow : flow_of(c, function);
            note_level(&spins, flow, flow->root);
        }
    }
}
