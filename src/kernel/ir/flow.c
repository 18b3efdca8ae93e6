#include "kernel/ir/flow.h"

#include <assert.h>

typedef struct Vertex Vertex;
typedef LIST(Vertex *) VertexList;

/* A block, while its loops are being found. */
struct Vertex {
    Block block;
    size_t place; /* in the function, which mostly follows the source */
    size_t order; /* in reverse post-order */
    bool seen;
    VertexList successors, predecessors;
    Node *innermost, *headed;
};

static VertexList make_vertices(Arena *arena, Value function)
{
    VertexList vertices = {0};
    Map vertex_of = {.arena = arena};
    FOR_BLOCKS (block, function) {
        Vertex *vertex = ARENA_NEW(arena, Vertex);
        *vertex = (Vertex){block, vertices.count};
        map_put(&vertex_of, block, vertex);
        LIST_PUSH(arena, &vertices, vertex);
    }
    FOR_EACH (vertex, vertices) {
        Value branch = LLVMGetBasicBlockTerminator(vertex->block);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++)
            LIST_PUSH(arena, &vertex->successors, map_get(&vertex_of, LLVMGetSuccessor(branch, i)));
    }
    return vertices;
}

/* Taking the last successor first keeps the source's order in the result. */
static Vertex *last_unseen_successor(const Vertex *vertex)
{
    Vertex *last = NULL;
    FOR_EACH (successor, vertex->successors)
        if (!successor->seen && (!last || successor->place > last->place))
            last = successor;
    return last;
}

static VertexList reverse_post_order(Arena *arena, Vertex *entry)
{
    VertexList stack = {0};
    VertexList finished = {0};
    VertexList ordered = {0};
    entry->seen = true;
    LIST_PUSH(arena, &stack, entry);
    while (stack.count) {
        Vertex *next = last_unseen_successor(stack.items[stack.count - 1]);
        if (next) {
            next->seen = true;
            LIST_PUSH(arena, &stack, next);
        } else {
            LIST_PUSH(arena, &finished, stack.items[--stack.count]);
        }
    }
    while (finished.count) {
        Vertex *vertex = finished.items[--finished.count];
        vertex->order = ordered.count;
        LIST_PUSH(arena, &ordered, vertex);
        FOR_EACH (successor, vertex->successors)
            LIST_PUSH(arena, &successor->predecessors, vertex);
    }
    return ordered;
}

static Node *new_node(Arena *arena, NodeKind kind, Block block, Node *loop)
{
    Node *node = ARENA_NEW(arena, Node);
    *node = (Node){.kind = kind, .block = block, .loop = loop};
    return node;
}

/* Outer headers come first, so each loop claims its blocks from the one around it.
 * Returns false if a cycle can be entered without passing the header. */
static bool find_loop(Arena *arena, Vertex *header)
{
    VertexList members = {0};
    FOR_EACH (predecessor, header->predecessors)
        if (predecessor->order >= header->order)
            LIST_PUSH(arena, &members, predecessor);
    if (!members.count)
        return true;
    Node *loop = new_node(arena, NODE_LOOP, header->block, header->innermost);
    header->headed = header->innermost = loop;
    FOR_EACH (member, members) {
        if (member->innermost == loop)
            continue;
        if (member->order < header->order)
            return false;
        member->innermost = loop;
        FOR_EACH (predecessor, member->predecessors)
            LIST_PUSH(arena, &members, predecessor);
    }
    return true;
}

static void place_node(Arena *arena, Flow *flow, Node *node)
{
    node->id = flow->node_count++;
    LIST_PUSH(arena, &node->loop->body, node);
}

static void add_once(Arena *arena, NodeList *list, Node *node)
{
    FOR_EACH (present, *list)
        if (present == node)
            return;
    LIST_PUSH(arena, list, node);
}

static void add_edges(Arena *arena, Flow *flow, const VertexList *vertices)
{
    NodeList *targets = ARENA_ARRAY(arena, NodeList, flow->node_count);
    FOR_EACH (vertex, *vertices) {
        FOR_EACH (successor, vertex->successors) {
            Node *to = flow_arrival(flow, vertex->block, successor->block);
            Node *from = flow_node(flow, vertex->block);
            to->edge_count++;
            for (;; from = from->loop) {
                add_once(arena, &targets[from->id], to);
                from->target_count = (unsigned)targets[from->id].count;
                if (from->loop == to->loop)
                    break;
                from->leaves = true;
            }
            add_once(arena, &from->successors, to);
        }
    }
}

static Node *common_dominator(Node *a, Node *b)
{
    while (a != b)
        if (a->id > b->id)
            a = a->dominator;
        else
            b = b->dominator;
    return a;
}

static Node *common_post_dominator(Node *a, Node *b)
{
    while (a && b && a != b)
        if (a->id < b->id)
            a = a->post_dominator;
        else
            b = b->post_dominator;
    return a == b ? a : NULL;
}

static void find_dominance(Arena *arena, Node *level)
{
    FOR_EACH (node, level->body) {
        FOR_EACH (successor, node->successors)
            successor->dominator = successor->dominator ? common_dominator(successor->dominator, node) : node;
        if (node->dominator)
            LIST_PUSH(arena, &node->dominator->children, node);
        if (node->kind == NODE_LOOP)
            find_dominance(arena, node);
    }
    for (size_t i = level->body.count; i-- > 0;) {
        Node *node = level->body.items[i];
        if (node->leaves || !node->successors.count)
            continue;
        node->post_dominator = node->successors.items[0];
        FOR_EACH (successor, node->successors)
            node->post_dominator = common_post_dominator(node->post_dominator, successor);
    }
}

Flow *flow_build(Arena *arena, Value function)
{
    Flow *flow = ARENA_NEW(arena, Flow);
    *flow = (Flow){.root = new_node(arena, NODE_LOOP, NULL, NULL), .node_count = 1, .node_of_block = {.arena = arena}};
    VertexList vertices = make_vertices(arena, function);
    assert(vertices.count);
    vertices = reverse_post_order(arena, vertices.items[0]);
    FOR_EACH (vertex, vertices)
        vertex->innermost = flow->root;
    FOR_EACH (vertex, vertices) {
        if (!find_loop(arena, vertex))
            return NULL;
        if (vertex->headed)
            place_node(arena, flow, vertex->headed);
        Node *node = new_node(arena, NODE_BLOCK, vertex->block, vertex->innermost);
        place_node(arena, flow, node);
        map_put(&flow->node_of_block, vertex->block, node);
        LIST_PUSH(arena, &flow->blocks, node);
    }
    FOR_EACH (vertex, vertices) {
        if (!vertex->headed)
            continue;
        vertex->headed->repeat = new_node(arena, NODE_REPEAT, vertex->block, vertex->headed);
        place_node(arena, flow, vertex->headed->repeat);
    }
    add_edges(arena, flow, &vertices);
    find_dominance(arena, flow->root);
    return flow;
}

Node *flow_node(const Flow *flow, Block block) { return map_get(&flow->node_of_block, block); }

Node *flow_node_of(const Flow *flow, Value instruction)
{
    return flow_node(flow, LLVMGetInstructionParent(instruction));
}

Node *flow_arrival(const Flow *flow, Block from, Block to)
{
    Node *node = flow_node(flow, to);
    if (node->loop->block != to)
        return node;
    return flow_contains(node->loop, flow_node(flow, from)) ? node->loop->repeat : node->loop;
}

bool flow_contains(const Node *loop, const Node *node)
{
    while (node && node->loop != loop)
        node = node->loop;
    return node;
}

Node *flow_parent(const Node *node) { return node->dominator ? node->dominator : node->loop; }

bool flow_dominates(const Node *above, const Node *node)
{
    while (node && node != above)
        node = flow_parent(node);
    return node;
}
