#include "kernel/thread/stops.h"

#include "kernel/diagnostic.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/primitives.h"
#include "kernel/lower/waits.h"

#include <string.h>

typedef struct {
    Compilation *c;
    Effects *effects;
    Map *waiting;
    Map loop_stops; /* from a loop's node to its WarpccSyncKind, as a constant */
    Map texts;
    ValueList places; /* by position */
} Stops;

/* Unrolling makes many stops of one place, and a constant array is stored once. */
static Value place_of(Stops *stops, Value primitive)
{
    const char *text = location_text(stops->c->arena, primitive);
    Value characters = LLVMConstStringInContext2(stops->c->context, text, strlen(text), false);
    if (!map_get(&stops->texts, characters))
        map_put(&stops->texts, characters, ir_constant(stops->c->ir, characters));
    return map_get(&stops->texts, characters);
}

static Value stop(Stops *stops, WarpccSyncKind kind, Value primitive)
{
    Ir *ir = stops->c->ir;
    Value zero = ir_i32(ir, 0);
    Value frame = ir_intrinsic(ir, "llvm.frameaddress", ir->pointer, VALUES(zero));
    Value arguments[] = {ir_i32(ir, kind), ir_i32(ir, (int64_t)stops->places.count), frame, zero, zero, zero};
    LIST_PUSH(stops->c->arena, &stops->places,
              kind >= WARPCC_SYNC_WARP ? place_of(stops, primitive) : LLVMConstNull(ir->pointer));
    for (unsigned i = 0; primitive && i < LLVMGetNumArgOperands(primitive); i++)
        arguments[3 + i] = operand(primitive, i);
    return ir_call_named(ir, "__warpcc_sync", ir->i32, arguments, COUNT_OF(arguments));
}

static void lower_call(Stops *stops, Value call)
{
    Ir *ir = stops->c->ir;
    WarpccSyncKind kind;
    ir_before(ir, call);
    switch (primitive_of(call)) {
    case PRIMITIVE_BARRIER: kind = WARPCC_SYNC_BLOCK; break;
    case PRIMITIVE_SYNC_WARP: kind = WARPCC_SYNC_WARP; break;
    case PRIMITIVE_BALLOT: kind = WARPCC_SYNC_BALLOT; break;
    case PRIMITIVE_SHUFFLE: kind = WARPCC_SYNC_SHUFFLE; break;
    case PRIMITIVE_ACTIVE_MASK: kind = WARPCC_SYNC_ACTIVE_MASK; break;
    case PRIMITIVE_STEP: kind = WARPCC_SYNC_STEP; break;
    case PRIMITIVE_YIELD: kind = WARPCC_SYNC_WAIT; break;
    case PRIMITIVE_EXIT:
        ir_call_named(ir, "__warpcc_exit_thread", ir->none, NULL, 0);
        replace_instruction(call, NULL);
        return;
    default:
        /* The scheduler runs the deepest lanes first, so none may go deeper while others are still behind. */
        if (effects_of(stops->effects, call) & EFFECT_LOCKSTEP) {
            stop(stops, WARPCC_SYNC_STEP, NULL);
            LLVMSetTailCall(call, false);
        }
        return;
    }
    Value result = stop(stops, kind, call);
    replace_instruction(call, LLVMGetFirstUse(call) ? result : NULL);
}

static void number_stops(Stops *stops, const Node *first)
{
    NodeList pending = {0};
    LIST_PUSH(stops->c->arena, &pending, (Node *)first);
    while (pending.count) {
        const Node *node = pending.items[--pending.count];
        Value kind = node->kind == NODE_REPEAT ? map_get(&stops->loop_stops, node->loop) : NULL;
        if (kind) {
            ir_before(stops->c->ir, LLVMGetBasicBlockTerminator(node->dominator->block));
            stop(stops, (WarpccSyncKind)LLVMConstIntGetZExtValue(kind), NULL);
        } else if (node->kind == NODE_LOOP) {
            number_stops(stops, node->body.items[0]);
        } else if (node->kind == NODE_BLOCK) {
            FOR_INSTRUCTIONS (instruction, node->block)
                if (opcode_of(instruction) == LLVMCall)
                    lower_call(stops, instruction);
        }
        for (size_t i = node->children.count; i-- > 0;)
            LIST_PUSH(stops->c->arena, &pending, node->children.items[i]);
    }
}

/* Without a stop at a loop's end, lanes that skip its last stop would start the next trip early, and a loop that polls
 * would never let the thread it waits for run. */
static void choose_loop_stops(Stops *stops, const Flow *flow, Value function, const Node *level)
{
    FOR_EACH (loop, level->body) {
        if (loop->kind != NODE_LOOP)
            continue;
        choose_loop_stops(stops, flow, function, loop);
        bool waits = loop_waits_on(stops->c->arena, flow, stops->effects, loop).count;
        if (waits)
            map_add(stops->waiting, function);
        if (waits || node_effects(stops->effects, loop) & (EFFECT_LOCKSTEP | EFFECT_POLL)) {
            map_put(&stops->loop_stops, loop, ir_i32(stops->c->ir, waits ? WARPCC_SYNC_WAIT : WARPCC_SYNC_LOOP));
            effects_add(stops->effects, function, EFFECT_LOCKSTEP);
        }
    }
}

void stops_insert(Compilation *c, Effects *effects, const ValueList *functions, Map *waiting)
{
    Stops stops = {c, effects, waiting, {.arena = c->arena}, {.arena = c->arena}};
    LIST(const Flow *) flows = {0};
    FOR_EACH (function, *functions) {
        /* Under -G a loop that has no effects may still poll. */
        if (!c->options.debug && !(effects_of(effects, function) & ~(unsigned)EFFECT_DOUBLE))
            continue;
        const Flow *flow = flow_of(c, function);
        choose_loop_stops(&stops, flow, function, flow->root);
        LIST_PUSH(c->arena, &flows, flow);
    }
    FOR_EACH (flow, flows)
        number_stops(&stops, flow->root->body.items[0]);
    Value places = ir_table(c->ir, &stops.places);
    FOR_EACH (kernel, c->kernels)
        kernel->stops = places;
}
