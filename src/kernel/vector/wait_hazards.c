/* A gang that waits lets other gangs, blocks and the host run, but not its own held lanes. So it may wait only if none
 * of those could be the one that it waits for. */
#include "kernel/diagnostic.h"
#include "kernel/lower/primitives.h"
#include "kernel/lower/waits.h"
#include "kernel/vector/hazards.h"
#include "kernel/vector/linear.h"

/* Whether the terms, which must not change while the kernel runs, give each lane a different sum modulo `modulus`. */
static bool tells_lanes_apart(Analysis *analysis, const Linear *terms, int64_t modulus, int64_t size)
{
    uint64_t sums[MAX_LANES] = {0};
    for (unsigned i = 0; i < terms->count; i++) {
        Value value = terms->terms[i].value;
        const Shape *shape = analysis_shape(analysis, value);
        if (shape->class_count != 1 || (opcode_of(value) && flow_node_of(analysis->flow, value)->loop->loop))
            return false;
        for (unsigned lane = 0; lane < analysis->shapes->lanes; lane++)
            sums[lane] += (uint64_t)shape_step(shape, lane) * (uint64_t)terms->terms[i].factor;
    }
    for (unsigned lane = 0; lane < analysis->shapes->lanes; lane++)
        for (unsigned other = 0; other < analysis->shapes->lanes; other++)
            if (other != lane && (sums[lane] - sums[other]) % (uint64_t)modulus < (uint64_t)size)
                return false;
    return true;
}

/* The value that a variable starts from, if its loop only lowers it; else NULL. */
static Value start_of_countdown(Analysis *analysis, Value phi)
{
    if (opcode_of(phi) != LLVMPHI)
        return NULL;
    const Node *loop = flow_node_of(analysis->flow, phi)->loop;
    Value start = NULL;
    for (unsigned i = 0; i < operand_count(phi) && loop->block == LLVMGetInstructionParent(phi); i++) {
        Linear now = linear_of(analysis->ir, phi), next = linear_of(analysis->ir, operand(phi, i));
        if (!flow_contains(loop, flow_node(analysis->flow, LLVMGetIncomingBlock(phi, i))) && !start)
            start = operand(phi, i);
        else if (!linear_differ_by_constant(&now, &next) || next.constant > 0)
            return NULL;
    }
    return start;
}

/* Gangs that wait only for earlier rows than they write cannot wait in a circle. */
static bool lies_before(Analysis *analysis, Linear polled, const Linear *written)
{
    for (unsigned i = polled.count; i--;) {
        Value start = polled.terms[i].factor > 0 ? start_of_countdown(analysis, polled.terms[i].value) : NULL;
        if (start)
            polled = linear_substitute(analysis->ir, &polled, i, start);
    }
    return linear_differ_by_constant(&polled, written) && polled.constant < written->constant;
}

/* In a look-back, each lane reads and writes only its own column of a table, and reads only earlier rows. */
static bool is_look_back(Analysis *analysis, Value write, Value read)
{
    enum { SHORTEST_ROW = 64, LONGEST_ROW = 1 << 14 };
    Linear written = linear_of(analysis->ir, address_of(write));
    Linear polled = linear_of(analysis->ir, address_of(read));
    int64_t size = (int64_t)ir_size_of(analysis->ir, accessed_type(read));
    for (int64_t row = SHORTEST_ROW; row <= LONGEST_ROW && accessed_type(write) == accessed_type(read); row *= 2) {
        Linear a = linear_modulo(&written, row);
        Linear b = linear_modulo(&polled, row);
        if (a.constant == b.constant && linear_differ_by_constant(&a, &b) && tells_lanes_apart(analysis, &a, row, size))
            return analysis_shape(analysis, address_of(write))->class_count == 1 &&
                   lies_before(analysis, polled, &written);
    }
    return false;
}

/* A plain store through one argument of the kernel is data, not the signal that is polled through another. */
static bool is_data_elsewhere(Ir *ir, Value write, Value read)
{
    Value objects[] = {only_object_of(address_of(write)), only_object_of(address_of(read))};
    return !shim_may_read(write) && objects[0] && objects[1] && objects[0] != objects[1] &&
           ir_is_invariant_load(ir, objects[0]) && ir_is_invariant_load(ir, objects[1]) &&
           address_of(objects[0]) != address_of(objects[1]);
}

static bool may_end_wait(Analysis *analysis, Value instruction, Value polled)
{
    if (instruction == polled || !address_of(instruction) || opcode_of(instruction) == LLVMLoad)
        return false;
    if (!address_of(polled))
        return true;
    Space written = space_of(analysis->ir, address_of(instruction));
    Space read = space_of(analysis->ir, address_of(polled));
    return (written == read || written == SPACE_UNKNOWN || read == SPACE_UNKNOWN) &&
           !is_data_elsewhere(analysis->ir, instruction, polled) && !is_look_back(analysis, instruction, polled);
}

/* Whether a lane held back since `fork` could, before its next barrier, write what `loop` waits for. */
static bool held_lanes_may_end_wait(Compilation *c, Analysis *analysis, const Node *fork, const Node *loop,
                                    Value polled)
{
    LIST(Value) branches = {0};
    Map seen = {.arena = c->arena};
    LIST_PUSH(c->arena, &branches, LLVMGetBasicBlockTerminator(fork->block));
    FOR_EACH (branch, branches) {
        for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++) {
            Block block = LLVMGetSuccessor(branch, i);
            if (!map_add(&seen, block))
                continue;
            /* What the waiting lanes did on their way is done, unless a loop brings the held lanes to it again. */
            const Node *node = flow_node(analysis->flow, block);
            bool is_done = flow_dominates(node, loop) && flow_dominates(fork, node);
            Value at = LLVMGetFirstInstruction(block);
            for (; at && primitive_of(at) != PRIMITIVE_BARRIER; at = LLVMGetNextInstruction(at))
                if (!is_done && may_end_wait(analysis, at, polled))
                    return true;
            if (!at)
                LIST_PUSH(c->arena, &branches, LLVMGetBasicBlockTerminator(block));
        }
    }
    return false;
}

Obstacle hazards_in_waits(Compilation *c, const Effects *effects, Analysis *analysis, const Node *level, Map *waiting)
{
    FOR_EACH (loop, level->body) {
        if (loop->kind != NODE_LOOP)
            continue;
        ValueList all_polled = loop_waits_on(c->arena, analysis->flow, effects, loop);
        bool has_barrier = all_polled.count && has_barrier_on_every_trip(analysis, loop);
        FOR_EACH (polled, all_polled) {
            if (!(has_barrier && address_of(polled) && space_of(c->ir, address_of(polled)) == SPACE_SHARED))
                map_add(waiting, loop);
            const Node *narrowing = has_barrier ? NULL : analysis_narrowing(analysis, loop->body.items[0]);
            for (; narrowing; narrowing = analysis_narrowing(analysis, flow_parent(narrowing)))
                if (held_lanes_may_end_wait(c, analysis, flow_parent(narrowing), loop, polled))
                    return (Obstacle){"a thread may wait for another thread of its warp",
                                      location_of(c->arena, polled)};
        }
        Obstacle inner = hazards_in_waits(c, effects, analysis, loop, waiting);
        if (inner.reason)
            return inner;
    }
    return (Obstacle){0};
}
