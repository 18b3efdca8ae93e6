#include "kernel/vector/hazards.h"

#include "kernel/diagnostic.h"
#include "kernel/lower/primitives.h"

static bool fits_a_lane(Value value)
{
    Type type = LLVMTypeOf(value);
    return !is_vector(type) && !is_kind(type, LLVMStructTypeKind) && !is_kind(type, LLVMArrayTypeKind);
}

static bool is_taken_apart_at_once(Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    for (LLVMUseRef use = LLVMGetFirstUse(instruction); use; use = LLVMGetNextUse(use))
        if (opcode_of(LLVMGetUser(use)) != LLVMExtractValue)
            return false;
    return (opcode == LLVMCall || opcode == LLVMAtomicCmpXchg) && is_kind(LLVMTypeOf(instruction), LLVMStructTypeKind);
}

Obstacle hazards_in_types(Compilation *c, Value function)
{
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        LLVMOpcode opcode = opcode_of(instruction);
        if (opcode == LLVMAlloca)
            return (Obstacle){"it allocates on the stack at run time", location_of(c->arena, instruction)};
        if ((opcode == LLVMLoad || opcode == LLVMStore) &&
            LLVMGetOrdering(instruction) != LLVMAtomicOrderingNotAtomic &&
            ir_size_of(c->ir, accessed_type(instruction)) > ir_size_of(c->ir, c->ir->pointer))
            return (Obstacle){"it shares a value that is wider than a register", location_of(c->arena, instruction)};
        bool fits = fits_a_lane(instruction) || is_taken_apart_at_once(instruction);
        for (unsigned i = 0; i < operand_count(instruction) && (opcode == LLVMStore || opcode == LLVMCall); i++)
            fits &= fits_a_lane(operand(instruction, i));
        if (!fits)
            return (Obstacle){"it keeps a whole struct or vector in one value", location_of(c->arena, instruction)};
    }
    return (Obstacle){0};
}

/* A barrier or warp operation that only some lanes of the gang may come to. */
typedef struct {
    Value call;
    const Node *node, *narrowing;
    Value last_barrier; /* that every path to it passes */
} Meeting;

static Value last_barrier_before(const Analysis *analysis, Value instruction)
{
    const Node *node = flow_node_of(analysis->flow, instruction);
    for (Value at = instruction; node; node = flow_parent(node)) {
        for (; at; at = LLVMGetPreviousInstruction(at))
            if (primitive_of(at) == PRIMITIVE_BARRIER)
                return at;
        const Node *parent = flow_parent(node);
        at = parent && parent->kind == NODE_BLOCK ? LLVMGetLastInstruction(parent->block) : NULL;
    }
    return NULL;
}

static bool comes_from_the_warp(Value value, unsigned *steps)
{
    Primitive primitive = primitive_of(value);
    if (primitive == PRIMITIVE_ACTIVE_MASK || primitive == PRIMITIVE_BALLOT || primitive == PRIMITIVE_SHUFFLE)
        return true;
    for (unsigned i = 0; opcode_of(value) && is_pure(value) && i < operand_count(value) && *steps; i++) {
        --*steps;
        if (comes_from_the_warp(operand(value, i), steps))
            return true;
    }
    return false;
}

/* A mask that was asked of the warp names lanes that go the same way. */
static bool names_present_lanes(Value mask)
{
    enum { MAX_STEPS = 200 };
    return comes_from_the_warp(mask, &(unsigned){MAX_STEPS});
}

static bool are_in_arms_of_one_branch(const Analysis *analysis, const Meeting *a, const Meeting *b)
{
    for (const Node *one = a->narrowing; one; one = analysis_narrowing(analysis, flow_parent(one)))
        for (const Node *other = b->narrowing; other; other = analysis_narrowing(analysis, flow_parent(other)))
            if (one != other && flow_parent(one) == flow_parent(other))
                return true;
    return false;
}

static bool may_wait_for_each_other(const Analysis *analysis, const Meeting *a, const Meeting *b)
{
    Primitive primitive = primitive_of(a->call);
    if (primitive != primitive_of(b->call) || flow_dominates(a->narrowing, b->node) ||
        flow_dominates(b->narrowing, a->node))
        return false;
    if (primitive == PRIMITIVE_BARRIER)
        return true;
    Value masks[] = {operand(a->call, 0), operand(b->call, 0)};
    /* Wherever that mask came from, its lanes have parted since. */
    if (masks[0] == masks[1] && !LLVMIsConstant(masks[0]) && are_in_arms_of_one_branch(analysis, a, b))
        return true;
    bool differ = LLVMIsConstant(masks[0]) && LLVMIsConstant(masks[1]) && masks[0] != masks[1];
    return !differ && a->last_barrier == b->last_barrier && !names_present_lanes(masks[0]) &&
           !names_present_lanes(masks[1]);
}

static bool needs_whole_warp(const Meeting *meeting)
{
    int64_t mask;
    return primitive_of(meeting->call) == PRIMITIVE_BARRIER ||
           (constant_of(operand(meeting->call, 0), &mask) && mask == -1);
}

/* Lockstep would go through both where a GPU hangs. The thread engine says so. */
static bool may_deadlock(const Meeting *a, const Meeting *b)
{
    return primitive_of(a->call) != primitive_of(b->call) && needs_whole_warp(a) && needs_whole_warp(b) &&
           a->narrowing != b->narrowing && flow_parent(a->narrowing) == flow_parent(b->narrowing);
}

bool has_barrier_on_every_trip(const Analysis *analysis, const Node *loop)
{
    return last_barrier_before(analysis, LLVMGetLastInstruction(loop->repeat->dominator->block)) !=
           last_barrier_before(analysis, LLVMGetFirstInstruction(loop->block));
}

/* Lanes that skip a meeting may come to it on a later trip, and a GPU lets the others wait for that. */
static bool may_wait_for_later_trip(const Analysis *analysis, const Meeting *meeting)
{
    int64_t mask;
    bool is_barrier = primitive_of(meeting->call) == PRIMITIVE_BARRIER;
    if (!is_barrier && (names_present_lanes(operand(meeting->call, 0)) ||
                        (constant_of(operand(meeting->call, 0), &mask) && mask != -1)))
        return false;
    for (const Node *node = meeting->narrowing; node; node = analysis_narrowing(analysis, flow_parent(node)))
        if (node->loop->repeat && !flow_dominates(node, node->loop->repeat) &&
            !has_barrier_on_every_trip(analysis, node->loop))
            return true;
    return false;
}

static Obstacle check_meetings(Compilation *c, const Effects *effects, const Analysis *analysis)
{
    LIST(Meeting) meetings = {0};
    FOR_EACH (node, analysis->flow->blocks) {
        const Node *narrowing = analysis_narrowing(analysis, node);
        FOR_INSTRUCTIONS (call, node->block) {
            unsigned effect = effects_of(effects, call);
            if (!narrowing || !(effect & (EFFECT_BARRIER | EFFECT_WARP_MEETING)))
                continue;
            Meeting meeting = {call, node, narrowing, last_barrier_before(analysis, call)};
            if (may_wait_for_later_trip(analysis, &meeting))
                return (Obstacle){"lanes may meet on different trips of a loop", location_of(c->arena, call)};
            FOR_EACH (other, meetings)
                if (may_wait_for_each_other(analysis, &meeting, &other))
                    return (Obstacle){effect & EFFECT_BARRIER
                                          ? "threads of a warp may wait at barriers in different branches"
                                          : "lanes may meet at warp operations in different branches",
                                      location_of(c->arena, call)};
            FOR_EACH (other, meetings)
                if (may_deadlock(&meeting, &other))
                    return (Obstacle){"lanes may wait for each other in different operations",
                                      location_of(c->arena, call)};
            LIST_PUSH(c->arena, &meetings, meeting);
        }
    }
    return (Obstacle){0};
}

Obstacle hazards_in_control(Compilation *c, const Effects *effects, Analysis *analysis, Map *waiting)
{
    Obstacle obstacle = check_meetings(c, effects, analysis);
    return obstacle.reason ? obstacle : hazards_in_waits(c, effects, analysis, analysis->flow->root, waiting);
}
