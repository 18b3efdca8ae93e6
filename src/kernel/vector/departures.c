#include "kernel/vector/departures.h"

#include "kernel/lower/primitives.h"

/* What a thread may yet do. */
enum { MAY_WRITE = 1, MAY_AWAIT_ALL = 2, MAY_MEET = 4 };

static unsigned instruction_outlook(Value instruction)
{
    int64_t mask;
    switch (primitive_of(instruction)) {
    case PRIMITIVE_BARRIER: return MAY_AWAIT_ALL | MAY_MEET;
    case PRIMITIVE_SYNC_WARP:
        return constant_of(operand(instruction, 0), &mask) && mask == -1 ? MAY_AWAIT_ALL | MAY_MEET : MAY_MEET;
    case PRIMITIVE_BALLOT:
    case PRIMITIVE_SHUFFLE: return MAY_MEET;
    default: return address_of(instruction) && opcode_of(instruction) != LLVMLoad ? MAY_WRITE : 0;
    }
}

static const Node *outermost(const Node *node)
{
    while (node->loop->loop)
        node = node->loop;
    return node;
}

/* By the id of each node outside loops. */
static unsigned *find_outlooks(const Analysis *analysis)
{
    const Flow *flow = analysis->flow;
    unsigned *outlooks = ARENA_ARRAY(analysis->shapes->arena, unsigned, flow->node_count);
    FOR_EACH (node, flow->blocks)
        FOR_INSTRUCTIONS (instruction, node->block)
            outlooks[outermost(node)->id] |= instruction_outlook(instruction);
    for (size_t i = flow->root->body.count; i-- > 0;)
        FOR_EACH (successor, flow->root->body.items[i]->successors)
            outlooks[flow->root->body.items[i]->id] |= outlooks[successor->id];
    return outlooks;
}

NodeList departures_route(const Analysis *analysis, Node *first)
{
    Arena *arena = analysis->shapes->arena;
    NodeList route = {0};
    Map reached = {.arena = arena};
    map_add(&reached, first);
    FOR_EACH (node, analysis->flow->root->body) {
        if (!map_get(&reached, node))
            continue;
        if (!map_get(&reached, node->dominator))
            LIST_PUSH(arena, &route, node);
        FOR_EACH (successor, node->successors)
            map_add(&reached, successor);
    }
    return route;
}

/* Lanes that are run to their end can meet each other on the way, but none that come later: by another edge, or on
 * another trip of a loop. */
static bool may_meet_later_lanes(const Analysis *analysis, const unsigned *outlooks, const Node *fork, Node *target)
{
    bool is_only_way = !fork->loop->loop && target->edge_count == 1;
    NodeList route = departures_route(analysis, target);
    FOR_EACH (stop, route)
        if (outlooks[stop->id] & MAY_MEET && !(stop == target && is_only_way))
            return true;
    return false;
}

void departures_find(Analysis *analysis)
{
    const unsigned *outlooks = find_outlooks(analysis);
    FOR_EACH (node, analysis->flow->blocks) {
        if (node->target_count != 2 ||
            !(analysis_node(analysis, node)->parts_lanes || analysis_narrowing(analysis, node)))
            continue;
        Value branch = LLVMGetBasicBlockTerminator(node->block);
        for (unsigned side = 0; side < 2; side++) {
            Node *target = flow_arrival(analysis->flow, node->block, LLVMGetSuccessor(branch, side));
            const Node *other = outermost(flow_node(analysis->flow, LLVMGetSuccessor(branch, !side)));
            if (target->loop->loop || (outlooks[target->id] & ~(unsigned)MAY_MEET) != MAY_WRITE ||
                !(outlooks[other->id] & MAY_AWAIT_ALL) || may_meet_later_lanes(analysis, outlooks, node, target))
                continue;
            analysis->divergence[node->id].departure = target;
            NodeList route = departures_route(analysis, target);
            FOR_EACH (stop, route)
                analysis->divergence[stop->id].is_partial = true;
        }
    }
}
