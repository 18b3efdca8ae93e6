#include "kernel/vector/regathers.h"

#include "kernel/vector/cost.h"

enum { MAX_EDGES = 4, MAX_DEPTH = 6, MAX_STEPS_BACK = 96 };

/* The address of a load, as it is for the lanes that come one way. */
typedef struct {
    const Flow *flow;
    Value load;
    Block from;         /* the edge into the load's block; NULL to take its phis as they are */
    Value choice, side; /* a select, and the operand that stands for it */
} Way;

/* What those lanes have loaded: one element, or one for each side of a select. */
typedef struct {
    Value choice, loads[2];
} Held;

static Value only_edge_to(Block block)
{
    LLVMUseRef edge = LLVMGetFirstUse(LLVMBasicBlockAsValue(block));
    return edge && !LLVMGetNextUse(edge) ? LLVMGetUser(edge) : NULL;
}

static bool only_reads(Value instruction)
{
    return is_pure(instruction) || (opcode_of(instruction) == LLVMLoad && is_plain_access(instruction));
}

/* What every lane runs just before `at`, unless that may change memory. */
static Value step_back(Value at)
{
    Value previous = LLVMGetPreviousInstruction(at);
    previous = previous ? previous : only_edge_to(LLVMGetInstructionParent(at));
    return previous && only_reads(previous) ? previous : NULL;
}

/* NULL if it is too far to look. */
static Value furthest_back(Value at)
{
    for (unsigned steps = 0; steps < MAX_STEPS_BACK; steps++, at = step_back(at))
        if (!step_back(at))
            return at;
    return NULL;
}

/* Whether `value` has yet to be computed on the edge. In a loop, what it names there belongs to the trip before. */
static bool lies_ahead(const Way *way, Value value, bool is_past_phi)
{
    return way->from && !is_past_phi && opcode_of(value) &&
           LLVMGetInstructionParent(value) == LLVMGetInstructionParent(way->load);
}

static Value on_edge(const Way *way, Value value, bool *is_past_phi)
{
    if (!lies_ahead(way, value, *is_past_phi) || opcode_of(value) != LLVMPHI)
        return value;
    *is_past_phi = true;
    return phi_value_from(value, way->from);
}

/* Promises do not matter, as both addresses are really used. */
static bool are_same_step(Value a, Value b)
{
    if (!is_address_step(a) || !is_address_step(b) || LLVMTypeOf(a) != LLVMTypeOf(b))
        return false;
    if (opcode_of(a) != opcode_of(b))
        return is_extension(a) && is_extension(b) && is_sign_extension(a) && is_sign_extension(b);
    return opcode_of(a) != LLVMGetElementPtr || LLVMGetGEPSourceElementType(a) == LLVMGetGEPSourceElementType(b);
}

static bool equals(const Way *way, Value wanted, Value known, bool is_past_phi, unsigned depth)
{
    wanted = on_edge(way, wanted, &is_past_phi);
    if (!lies_ahead(way, wanted, is_past_phi) && wanted == way->choice)
        wanted = way->side;
    if (!lies_ahead(way, wanted, is_past_phi) && wanted == known)
        return true;
    bool is_equal = depth < MAX_DEPTH && are_same_step(wanted, known);
    for (unsigned i = 0; is_equal && i < operand_count(wanted); i++)
        is_equal = equals(way, operand(wanted, i), operand(known, i), is_past_phi, depth + 1);
    return is_equal;
}

static Value choice_in(const Way *way, Value value, bool is_past_phi, unsigned depth)
{
    value = on_edge(way, value, &is_past_phi);
    if (opcode_of(value) == LLVMSelect && !lies_ahead(way, value, is_past_phi))
        return value;
    Value choice = NULL;
    for (unsigned i = 0; !choice && depth < MAX_DEPTH && is_address_step(value) && i < operand_count(value); i++)
        choice = choice_in(way, operand(value, i), is_past_phi, depth + 1);
    return choice;
}

static Value end_of(const Way *way) { return way->from ? LLVMGetBasicBlockTerminator(way->from) : way->load; }

/* To carry a value out of a loop would cost a blend on every trip. */
static bool is_at_hand(const Way *way, Value other)
{
    return opcode_of(other) == LLVMLoad && LLVMTypeOf(other) == LLVMTypeOf(way->load) &&
           flow_contains(flow_node_of(way->flow, other)->loop, flow_node_of(way->flow, way->load));
}

static Value earlier_load(const Way *way)
{
    Value at = step_back(end_of(way));
    for (unsigned steps = 0; at && steps < MAX_STEPS_BACK; steps++, at = step_back(at))
        if (is_at_hand(way, at) && equals(way, address_of(way->load), address_of(at), false, 0))
            return at;
    return NULL;
}

/* The first load is NULL if there is none. */
static Held held_on(Way way)
{
    Held held = {NULL, {earlier_load(&way)}};
    way.choice = held.choice = held.loads[0] ? NULL : choice_in(&way, address_of(way.load), false, 0);
    for (unsigned side = 0; side < 2 && way.choice; side++) {
        way.side = operand(way.choice, 1 + side);
        held.loads[side] = earlier_load(&way);
        if (!held.loads[side])
            return (Held){0};
    }
    return held;
}

static Value value_of(Ir *ir, const Way *way, const Held *held)
{
    ir_before(ir, end_of(way));
    return held->choice ? ir_select(ir, operand(held->choice, 0), held->loads[0], held->loads[1]) : held->loads[0];
}

/* The edge by which a loop goes round; NULL unless `node` is its header. */
static Block repeating_edge(const Flow *flow, const Node *node)
{
    LLVMUseRef edge = node->loop->block == node->block ? LLVMGetFirstUse(LLVMBasicBlockAsValue(node->block)) : NULL;
    for (; edge; edge = LLVMGetNextUse(edge)) {
        const Node *source = flow_node_of(flow, LLVMGetUser(edge));
        if (flow_contains(node->loop, source))
            return source->block;
    }
    return NULL;
}

/* What stands for a gather. */
typedef struct {
    Value load;
    Value is_lacking; /* in the lanes that still need the gather; NULL if none does */
    Value held;       /* NULL if all do */
} Substitute;

static Substitute hold_on_edges(const Analysis *analysis, Value load)
{
    Ir *ir = analysis->ir;
    Block repeats = repeating_edge(analysis->flow, flow_node_of(analysis->flow, load));
    Block block = LLVMGetInstructionParent(load), sources[MAX_EDGES];
    Held held[MAX_EDGES];
    unsigned count = 0;
    bool is_any_held = false;
    if (furthest_back(load) != LLVMGetFirstInstruction(block))
        return (Substitute){0};
    for (LLVMUseRef edge = LLVMGetFirstUse(LLVMBasicBlockAsValue(block)); edge; edge = LLVMGetNextUse(edge), count++) {
        if (count == MAX_EDGES)
            return (Substitute){0};
        sources[count] = LLVMGetInstructionParent(LLVMGetUser(edge));
        held[count] = held_on((Way){analysis->flow, load, sources[count]});
        is_any_held |= held[count].loads[0] != NULL;
        /* Old code counts on seeing what the lanes in another arm wrote. */
        Value horizon = furthest_back(LLVMGetUser(edge));
        if (repeats ? sources[count] == repeats && !held[count].choice
                    : !horizon || horizon != furthest_back(LLVMGetBasicBlockTerminator(sources[0])))
            return (Substitute){0};
    }
    if (!is_any_held)
        return (Substitute){0};
    Value values[MAX_EDGES], lacks[MAX_EDGES];
    for (unsigned i = 0; i < count; i++) {
        bool is_held = held[i].loads[0];
        values[i] = is_held ? value_of(ir, &(Way){analysis->flow, load, sources[i]}, &held[i])
                            : LLVMConstNull(LLVMTypeOf(load));
        lacks[i] = ir_int(ir->i1, !is_held);
    }
    return (Substitute){load, ir_phi(ir, block, lacks, sources, count), ir_phi(ir, block, values, sources, count)};
}

/* The branch skips the gather while no lane lacks its element. */
static void gather_if_lacking(Ir *ir, const Substitute *substitute)
{
    Block rest = ir_open(ir, substitute->load), blocks[] = {LLVMGetInsertBlock(ir->builder), ir_block(ir, "lacking")};
    ir_branch(ir, substitute->is_lacking, blocks[1], rest);
    ir_at_end(ir, blocks[1]);
    Value values[] = {substitute->held, LLVMInstructionClone(substitute->load)};
    LLVMInsertIntoBuilder(ir->builder, values[1]);
    ir_close(ir, rest);
    replace_instruction(substitute->load, ir_phi(ir, rest, values, blocks, 2));
}

bool regathers_spare(Analysis *analysis)
{
    Ir *ir = analysis->ir;
    Arena *arena = analysis->shapes->arena;
    ValueList gathers = {0};
    FOR_EACH (node, analysis->flow->blocks)
        FOR_INSTRUCTIONS (load, node->block)
            if (opcode_of(load) == LLVMLoad && is_plain_access(load) && cost_is_scattered(analysis, load))
                LIST_PUSH(arena, &gathers, load);
    /* Each gather stays until the end, as a later one may need what it holds. */
    LIST(Substitute) substitutes = {0};
    FOR_EACH (load, gathers) {
        Way way = {analysis->flow, load};
        Held held = held_on(way);
        Substitute found =
            held.loads[0] ? (Substitute){load, NULL, value_of(ir, &way, &held)} : hold_on_edges(analysis, load);
        if (found.held)
            LIST_PUSH(arena, &substitutes, found);
    }
    /* Last first, since what stands for a gather may be an earlier one. */
    for (size_t i = substitutes.count; i-- > 0;) {
        const Substitute *substitute = &substitutes.items[i];
        if (substitute->is_lacking)
            gather_if_lacking(ir, substitute);
        else
            replace_instruction(substitute->load, substitute->held);
    }
    return substitutes.count;
}
