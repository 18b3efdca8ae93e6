/* Writes a gang's control flow.
 *
 * A node's code holds the code of all the nodes it dominates, each behind a test that some lane has arrived, so every
 * definition still dominates its uses. An edge only notes the arrival and the values of its target's phis, in variables
 * that LLVM later promotes. Uniform branches stay branches. Where all lanes may well go the same way, the code is
 * written twice: once for a full mask, which then costs nothing, and once for any. */
#include "kernel/lower/primitives.h"
#include "kernel/vector/departures.h"
#include "kernel/vector/gang.h"
#include "kernel/vector/guards.h"
#include "kernel/vector/serial.h"
#include "kernel/vector/turns.h"

/* How many vector instructions may be written a second time. */
enum { SECOND_COPY_BUDGET = 12000 };

typedef struct {
    Value flag;            /* all of the dominator's lanes have arrived */
    Value mask[MAX_PARTS]; /* these lanes have */
    Block next_trip;       /* where a loop's repeat node leads */
    Block next_turn;       /* where it leads instead once no trips are left, if gangs take turns in the loop */
    Value trips_left;
} Arrival;

/* What a node and all below it contain. */
typedef struct {
    unsigned instructions;
    bool has_access;
} Weight;

typedef struct {
    Gang *gang;
    Ir *ir;
    Analysis *analysis;
    const Map *waiting;
    Arrival *arrivals; /* by node id */
    Weight *weights;
    Map incoming; /* from a phi to a Held of variables */
    long budget;
} Control;

static void write_node(Control *control, const Node *node, const Mask *mask);

static void add_weight(Weight *total, Weight part)
{
    total->instructions += part.instructions;
    total->has_access |= part.has_access;
}

static Weight weigh_level(Control *control, const Node *level)
{
    for (size_t i = level->body.count; i-- > 0;) {
        const Node *node = level->body.items[i];
        Weight *weight = &control->weights[node->id];
        if (node->kind == NODE_LOOP)
            add_weight(weight, weigh_level(control, node));
        if (node->kind == NODE_BLOCK)
            FOR_INSTRUCTIONS (instruction, node->block)
                add_weight(weight, (Weight){1, address_of(instruction)});
        if (node->dominator)
            add_weight(&control->weights[node->dominator->id], *weight);
    }
    return control->weights[level->body.items[0]->id];
}

static bool afford_second_copy(Control *control, const Node *node)
{
    Weight weight = control->weights[node->id];
    long cost = (long)weight.instructions * control->gang->part_count;
    if (!weight.has_access || cost > control->budget)
        return false;
    control->budget -= cost;
    return true;
}

/* The variables through which edges pass a phi its value, laid out as the value is held. */
static const Held *incoming_of(Control *control, Value phi)
{
    Gang *gang = control->gang;
    Held *incoming = map_get(&control->incoming, phi);
    if (incoming)
        return incoming;
    const Shape *shape = gang_shape(gang, phi);
    Type type = LLVMTypeOf(phi);
    bool has_scalars = gang_holds_scalars(gang, phi);
    bool has_wide = has_scalars && shape->widens && !shape_is_uniform(shape);
    incoming = ARENA_NEW(gang->arena, Held);
    *incoming = (Held){ARENA_ARRAY(gang->arena, Value, gang->lanes), ARENA_ARRAY(gang->arena, Value, gang->lanes),
                       ARENA_ARRAY(gang->arena, Value, gang->lanes)};
    for (unsigned i = 0; i < gang->lanes && !shape->is_constant; i++) {
        if (has_scalars && shape->leader[i] == i)
            incoming->scalars[i] = ir_variable(control->ir, type);
        if (has_wide && shape->leader[i] == i)
            incoming->wide[i] = ir_variable(control->ir, control->ir->i64);
        if (!has_scalars && i < gang->part_count && shape->twin[i] == i)
            incoming->parts[i] = ir_variable(control->ir, gang_part_type(gang, type));
    }
    map_put(&control->incoming, phi, incoming);
    return incoming;
}

static void pass_value(Control *control, Value phi, Value value, const Mask *mask)
{
    Gang *gang = control->gang;
    Ir *ir = control->ir;
    const Held *incoming = incoming_of(control, phi);
    bool blends = !mask->is_full && analysis_blends(control->analysis, phi);
    for (unsigned i = 0; i < gang->lanes; i++) {
        if (incoming->scalars[i])
            ir_store(ir, gang_lane(gang, value, i), incoming->scalars[i]);
        if (incoming->wide[i])
            ir_store(ir, gang_wide_lane(gang, value, i), incoming->wide[i]);
        if (!incoming->parts[i])
            continue;
        Value part = gang_part(gang, value, i);
        ir_store(ir, blends ? ir_select(ir, mask->parts[i], part, ir_get(ir, incoming->parts[i])) : part,
                 incoming->parts[i]);
    }
}

static void write_phi(Control *control, Value phi)
{
    Gang *gang = control->gang;
    const Held *incoming = incoming_of(control, phi);
    Held *held = gang_define(gang, phi);
    if (incoming->wide[0])
        held->wide = ARENA_ARRAY(gang->arena, Value, gang->lanes);
    for (unsigned i = 0; i < gang->lanes; i++) {
        if (incoming->scalars[i])
            held->scalars[i] = ir_get(control->ir, incoming->scalars[i]);
        if (incoming->wide[i])
            held->wide[i] = ir_get(control->ir, incoming->wide[i]);
        if (incoming->parts[i])
            held->parts[i] = ir_get(control->ir, incoming->parts[i]);
    }
}

static void forget(Ir *ir, Value variable)
{
    if (variable)
        ir_store(ir, LLVMGetPoison(LLVMGetAllocatedType(variable)), variable);
}

static void clear_arrival(Control *control, const Node *node)
{
    Gang *gang = control->gang;
    Ir *ir = control->ir;
    Arrival *arrival = &control->arrivals[node->id];
    if (!arrival->flag) {
        arrival->flag = ir_variable(ir, ir->i1);
        for (unsigned part = 0; part < gang->part_count; part++)
            arrival->mask[part] = ir_variable(ir, gang_part_type(gang, ir->i1));
    }
    ir_store(ir, ir_int(ir->i1, 0), arrival->flag);
    for (unsigned part = 0; part < gang->part_count; part++)
        ir_store(ir, ir_int(gang_part_type(gang, ir->i1), 0), arrival->mask[part]);
    if (node->kind != NODE_BLOCK)
        return;
    /* What an earlier trip of a loop left here must not look alive. */
    FOR_PHIS (phi, node->block) {
        const Held *incoming = incoming_of(control, phi);
        for (unsigned i = 0; i < gang->lanes; i++) {
            forget(ir, incoming->scalars[i]);
            forget(ir, incoming->wide[i]);
            forget(ir, incoming->parts[i]);
        }
    }
}

static Mask arrived_lanes(Control *control, const Node *node)
{
    Mask mask = {0};
    for (unsigned part = 0; part < control->gang->part_count; part++)
        mask.parts[part] = ir_get(control->ir, control->arrivals[node->id].mask[part]);
    return mask;
}

static void note_arrival(Control *control, const Node *node, const Mask *mask, bool by_lane)
{
    Ir *ir = control->ir;
    const Arrival *arrival = &control->arrivals[node->id];
    if (!by_lane)
        ir_store(ir, ir_int(ir->i1, 1), arrival->flag);
    for (unsigned part = 0; by_lane && part < control->gang->part_count; part++)
        ir_store(ir, ir_binary(ir, LLVMOr, ir_get(ir, arrival->mask[part]), mask->parts[part]), arrival->mask[part]);
}

static void write_if_any(Control *control, const Node *node, const Mask *mask)
{
    IrIf any = ir_if(control->ir, mask_any(control->gang, mask));
    write_node(control, node, mask);
    ir_end_if(control->ir, &any);
}

/* A node that one edge leads to is written where that edge is. */
static bool is_written_at_edge(const Node *node)
{
    return node->edge_count == 1 && node->dominator->kind == NODE_BLOCK && node->dominator->target_count == 2;
}

typedef enum { SOME_LANE_IS_ON, MAY_BE_EMPTY } Occupancy;

static void pass_values(Control *control, const Node *from, Block to, const Mask *mask)
{
    FOR_PHIS (phi, to) {
        Value value = phi_value_from(phi, from->block);
        if (!LLVMIsUndef(value))
            pass_value(control, phi, value, mask);
    }
}

/* Runs the lanes that take an edge to their end, apart from all others: with variables of their own. */
static void write_departure(Control *control, const Node *from, Node *target, const Mask *mask)
{
    Control apart = *control;
    apart.arrivals = ARENA_ARRAY(control->gang->arena, Arrival, control->analysis->flow->node_count);
    apart.incoming = (Map){.arena = control->gang->arena};
    IrIf any = ir_if(control->ir, mask_any(control->gang, mask));
    NodeList route = departures_route(control->analysis, target);
    FOR_EACH (node, route)
        clear_arrival(&apart, node);
    pass_values(&apart, from, target->block, mask);
    note_arrival(&apart, target, mask, true);
    FOR_EACH (node, route) {
        Mask arrived = arrived_lanes(&apart, node);
        write_if_any(&apart, node, &arrived);
    }
    ir_end_if(control->ir, &any);
    control->budget = apart.budget;
}

static void yield_if_waiting(Control *control, const Node *loop)
{
    if (map_get(control->waiting, loop))
        primitive_call(control->ir, PRIMITIVE_YIELD, NULL, 0);
}

static void yield_after_turn(Ir *ir, const Arrival *repeat)
{
    if (!repeat->next_turn)
        return;
    Value left = ir_binary_int(ir, LLVMSub, ir_get(ir, repeat->trips_left), 1);
    Block goes_on = ir_block(ir, "goes_on"), gives_way = ir_block(ir, "gives_way");
    ir_store(ir, left, repeat->trips_left);
    ir_branch(ir, ir_compare_int(ir, LLVMIntNE, left, 0), goes_on, gives_way);
    ir_at_end(ir, gives_way);
    primitive_call(ir, PRIMITIVE_YIELD, NULL, 0);
    ir_jump(ir, repeat->next_turn);
    ir_at_end(ir, goes_on);
}

/* Nothing of a trip comes after its back edge, so when all lanes take that, it can be a jump. */
static void repeat_together(Control *control, const Node *repeat)
{
    yield_if_waiting(control, repeat->loop);
    yield_after_turn(control->ir, &control->arrivals[repeat->id]);
    ir_jump(control->ir, control->arrivals[repeat->id].next_trip);
    ir_at_end(control->ir, ir_block(control->ir, "unreached"));
}

static void take_edge(Control *control, const Node *from, Block to, const Mask *mask, Occupancy occupancy)
{
    Node *target = flow_arrival(control->analysis->flow, from->block, to);
    if (target == analysis_node(control->analysis, from)->departure) {
        write_departure(control, from, target, mask);
        return;
    }
    pass_values(control, from, to, mask);
    if (target->kind == NODE_REPEAT && (mask->is_full || !analysis_node(control->analysis, target->loop)->sheds_lanes))
        repeat_together(control, target);
    else if (target->kind == NODE_REPEAT)
        note_arrival(control, target, mask, true);
    else if (!is_written_at_edge(target))
        note_arrival(control, target, mask, analysis_node(control->analysis, target)->is_partial);
    else
        (occupancy == MAY_BE_EMPTY ? write_if_any : write_node)(control, target, mask);
}

/* Whether it pays to test that every lane takes side `side` of a branch. */
static bool expects_all_lanes(Control *control, const Node *node, Value branch, unsigned side)
{
    const Node *target = flow_arrival(control->analysis->flow, node->block, LLVMGetSuccessor(branch, side));
    Value condition = LLVMGetCondition(branch);
    if (target->kind == NODE_REPEAT)
        return true;
    bool picks_out_one = opcode_of(condition) == LLVMICmp &&
                         LLVMGetICmpPredicate(condition) == (side == 0 ? LLVMIntEQ : LLVMIntNE) &&
                         gang_shape(control->gang, operand(condition, 0))->has_offsets;
    if (!is_written_at_edge(target) || picks_out_one || gang_shape(control->gang, condition)->is_constant)
        return false;
    bool stays_in_loop = node->leaves;
    return afford_second_copy(control, target) ||
           (stays_in_loop && target->children.count <= 1 && control->weights[target->id].instructions < 8);
}

static void split_mask(Control *control, Value branch, const Mask *mask, Mask masks[2])
{
    masks[0] = mask_where(control->gang, mask, LLVMGetCondition(branch));
    masks[1] = (Mask){0};
    for (unsigned part = 0; part < control->gang->part_count; part++)
        masks[1].parts[part] = ir_binary(control->ir, LLVMXor, mask->parts[part], masks[0].parts[part]);
}

/* An i1 that is true only if every lane of a full gang takes `side`. */
static Value all_take(Control *control, Value branch, const Mask *full, unsigned side)
{
    Gang *gang = control->gang;
    bool suits_guards = gang->cpu->reduces_slowly || gang->part_count > 2;
    Value holds = suits_guards ? guards_hold(gang, LLVMGetCondition(branch), side == 0) : NULL;
    if (holds)
        return holds;
    Mask masks[2];
    split_mask(control, branch, full, masks);
    return mask_all(gang, &masks[side]);
}

static void write_divergent_branch(Control *control, const Node *node, Value branch, const Mask *mask)
{
    IrIf all[2];
    unsigned all_count = 0;
    for (unsigned side = 0; side < 2 && mask->is_full; side++) {
        if (!expects_all_lanes(control, node, branch, side))
            continue;
        all[all_count] = ir_if(control->ir, all_take(control, branch, mask, side));
        take_edge(control, node, LLVMGetSuccessor(branch, side), mask, SOME_LANE_IS_ON);
        ir_else(control->ir, &all[all_count++]);
    }

    Mask masks[2];
    split_mask(control, branch, mask, masks);
    /* In the order of the source, after any lanes that depart. */
    const Node *targets[2];
    for (unsigned side = 0; side < 2; side++)
        targets[side] = flow_arrival(control->analysis->flow, node->block, LLVMGetSuccessor(branch, side));
    const Node *departure = analysis_node(control->analysis, node)->departure;
    unsigned first = departure ? targets[1] == departure : targets[1]->id < targets[0]->id;
    take_edge(control, node, LLVMGetSuccessor(branch, first), &masks[first], MAY_BE_EMPTY);
    take_edge(control, node, LLVMGetSuccessor(branch, !first), &masks[!first], MAY_BE_EMPTY);
    while (all_count)
        ir_end_if(control->ir, &all[--all_count]);
}

static void write_branch(Control *control, const Node *node, Value branch, const Mask *mask)
{
    if (node->target_count == 1) {
        take_edge(control, node, LLVMGetSuccessor(branch, 0), mask, SOME_LANE_IS_ON);
    } else if (analysis_node(control->analysis, node)->parts_lanes) {
        write_divergent_branch(control, node, branch, mask);
    } else if (node->target_count == 2) {
        IrIf choice = ir_if(control->ir, gang_lane(control->gang, LLVMGetCondition(branch), 0));
        take_edge(control, node, LLVMGetSuccessor(branch, 0), mask, SOME_LANE_IS_ON);
        ir_else(control->ir, &choice);
        take_edge(control, node, LLVMGetSuccessor(branch, 1), mask, SOME_LANE_IS_ON);
        ir_end_if(control->ir, &choice);
    }
}

static void write_block(Control *control, const Node *node, const Mask *mask)
{
    Gang *gang = control->gang;
    gang->mask = *mask;
    gang->grouped = (Map){.arena = gang->arena};
    gang->streams.count = 0;
    FOR_INSTRUCTIONS (instruction, node->block) {
        ir_locate(control->ir, instruction);
        switch (opcode_of(instruction)) {
        case LLVMPHI: write_phi(control, instruction); break;
        case LLVMBr: write_branch(control, node, instruction, mask); break;
        case LLVMLoad:
        case LLVMStore: widen_access(gang, instruction); break;
        case LLVMAtomicRMW:
        case LLVMAtomicCmpXchg: widen_atomic(gang, instruction); break;
        case LLVMCall: widen_call(gang, instruction); break;
        case LLVMFence: ir_copy(control->ir, instruction, NULL, 0); break;
        case LLVMExtractValue:
        case LLVMRet:
        case LLVMUnreachable: break;
        default: widen_arithmetic(gang, instruction); break;
        }
    }
}

/* A new turn enters from outside, so that the trips stay a plain loop for LLVM. */
static void begin_trips(Control *control, const Node *loop, unsigned trips_in_turn)
{
    Ir *ir = control->ir;
    Arrival *repeat = &control->arrivals[loop->repeat->id];
    repeat->next_turn = trips_in_turn ? ir_loop(ir) : NULL;
    if (trips_in_turn) {
        repeat->trips_left = ir_variable(ir, ir->i32);
        ir_store(ir, ir_i32(ir, trips_in_turn), repeat->trips_left);
    }
    repeat->next_trip = ir_loop(ir);
}

/* Goes round for as long as all the lanes of `mask` do. */
static void write_trips_together(Control *control, const Node *loop, const Mask *mask)
{
    begin_trips(control, loop, turns_trips(control->gang, loop));
    clear_arrival(control, loop->repeat);
    write_node(control, loop->body.items[0], mask);
}

/* Goes round for as long as any lane does, starting with those noted as having arrived at the loop's end. */
static void write_trips_apart(Control *control, const Node *loop)
{
    begin_trips(control, loop, 0);
    Mask mask = arrived_lanes(control, loop->repeat);
    clear_arrival(control, loop->repeat);
    write_node(control, loop->body.items[0], &mask);
    mask = arrived_lanes(control, loop->repeat);
    IrIf again = ir_if(control->ir, mask_any(control->gang, &mask));
    repeat_together(control, loop->repeat);
    ir_end_if(control->ir, &again);
}

static void write_lane_after_lane(Control *control, const Node *loop, const Mask *mask)
{
    SerialExits exits = serial_write(control->gang, loop, mask);
    FOR_EACH (way, exits) {
        IrIf any = ir_if(control->ir, mask_any(control->gang, &way.lanes));
        FOR_PHIS (phi, way.node->block)
            pass_value(control, phi, phi, &way.lanes);
        note_arrival(control, way.node, &way.lanes, analysis_node(control->analysis, way.node)->is_partial);
        ir_end_if(control->ir, &any);
    }
}

static void write_loop(Control *control, const Node *loop, const Mask *mask)
{
    if (map_get(&control->gang->serial_loops, loop)) {
        write_lane_after_lane(control, loop, mask);
    } else if (!analysis_node(control->analysis, loop)->sheds_lanes) {
        write_trips_together(control, loop, mask);
    } else if (mask->is_full && afford_second_copy(control, loop->body.items[0])) {
        write_trips_together(control, loop, mask);
        Mask rest = arrived_lanes(control, loop->repeat);
        IrIf any = ir_if(control->ir, mask_any(control->gang, &rest));
        write_trips_apart(control, loop);
        ir_end_if(control->ir, &any);
    } else {
        clear_arrival(control, loop->repeat);
        note_arrival(control, loop->repeat, mask, true);
        write_trips_apart(control, loop);
    }
}

static bool waits_for_arrival(const Node *child) { return child->kind != NODE_REPEAT && !is_written_at_edge(child); }

static void write_node(Control *control, const Node *node, const Mask *mask)
{
    while (node) {
        FOR_EACH (child, node->children)
            if (waits_for_arrival(child))
                clear_arrival(control, child);
        (node->kind == NODE_LOOP ? write_loop : write_block)(control, node, mask);

        const Node *meeting_point = NULL;
        FOR_EACH (child, node->children) {
            if (!waits_for_arrival(child))
                continue;
            if (analysis_node(control->analysis, child)->is_partial) {
                Mask arrived = arrived_lanes(control, child);
                write_if_any(control, child, &arrived);
            } else if (child == node->post_dominator) {
                meeting_point = child;
            } else {
                IrIf has_arrived = ir_if(control->ir, ir_get(control->ir, control->arrivals[child->id].flag));
                write_node(control, child, mask);
                ir_end_if(control->ir, &has_arrived);
            }
        }
        node = meeting_point;
    }
}

void widen_control(Gang *gang, const Map *waiting)
{
    const Flow *flow = gang->analysis->flow;
    Control control = {gang,
                       gang->ir,
                       gang->analysis,
                       waiting,
                       ARENA_ARRAY(gang->arena, Arrival, flow->node_count),
                       ARENA_ARRAY(gang->arena, Weight, flow->node_count),
                       {.arena = gang->arena},
                       SECOND_COPY_BUDGET};
    weigh_level(&control, flow->root);
    Mask all = mask_constant(gang, true);
    write_node(&control, flow->root->body.items[0], &all);
}
