/* flow.h: a function's control flow as a tree of acyclic graphs.
 *
 * The function and each of its loops is a level. A level's nodes are its own blocks, one node for each loop directly
 * inside it and, in a loop, a last node that stands for going round again. Back edges lead to that node and edges out
 * of the level to no node, so each level is acyclic and dominance takes one pass to find.
 *
 * Both engines run a warp through the nodes in one order: a node, then each of its children with all below it. */
#ifndef WARPCC_FLOW_H
#define WARPCC_FLOW_H

#include "kernel/ir/inspect.h"
#include "support/map.h"

typedef struct Node Node;
typedef LIST(Node *) NodeList;

typedef enum { NODE_BLOCK, NODE_LOOP, NODE_REPEAT } NodeKind;

struct Node {
    NodeKind kind;
    unsigned id;   /* below Flow.node_count; rises along every edge of a level */
    Block block;   /* a loop's is its header */
    Node *loop;    /* the level this node is in; NULL for the root, which is the function */
    NodeList body; /* of a loop or the root, in the order of their ids */
    Node *repeat;  /* of a loop */

    NodeList successors;   /* within the level, each once */
    unsigned edge_count;   /* the edges that arrive */
    bool leaves;           /* some path from here goes straight out of the level */
    unsigned target_count; /* different blocks that control can go to from here */
    Node *dominator;       /* NULL for the first node of the level */
    Node *post_dominator;  /* NULL if paths from here meet only outside the level */
    NodeList children;     /* the nodes whose `dominator` this is, in an order that edges respect */
};

typedef struct {
    Node *root;
    NodeList blocks; /* the block nodes of all levels; a value's definition comes before its uses */
    unsigned node_count;
    Map node_of_block;
} Flow;

/* `function` has no switches and one back edge a loop; optimize_flow sees to that. Returns NULL if it is irreducible.
 * The result is stale once the function's edges change. Unreachable blocks get no node. */
Flow *flow_build(Arena *arena, Value function);
Node *flow_node(const Flow *flow, Block block);
Node *flow_node_of(const Flow *flow, Value instruction);
/* Where an edge arrives: at a block, at a loop from outside, or at the repeat node from inside. */
Node *flow_arrival(const Flow *flow, Block from, Block to);
bool flow_contains(const Node *loop, const Node *node);
/* The node above in the tree of the whole function: the dominator, or for a level's first node its loop. */
Node *flow_parent(const Node *node);
bool flow_dominates(const Node *above, const Node *node);

#endif
