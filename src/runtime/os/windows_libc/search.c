/* search.c: a treap. It is in order of key, and a heap by rank; as ranks are as good as random, it is shallow. */
#include "search.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Node {
    const void *key;
    struct Node *children[2];
} Node;

static uint64_t rank_of(const Node *node)
{
    uint64_t bits = (uintptr_t)node * UINT64_C(0x9e3779b97f4a7c15);
    return (bits ^ bits >> 32) * UINT64_C(0x9e3779b97f4a7c15);
}

/* The link to the node of `key`, or the empty one where it would be. */
static Node **locate(const void *key, Node **link, TreeOrder *compare)
{
    for (int order; *link && (order = compare(key, (*link)->key)) != 0;)
        link = &(*link)->children[order > 0];
    return link;
}

/* Puts a child in its parent's place, and returns the new link to the parent. */
static Node **raise_child(Node **link, bool side)
{
    Node *parent = *link, *child = parent->children[side];
    parent->children[side] = child->children[!side];
    child->children[!side] = parent;
    *link = child;
    return &child->children[!side];
}

static void insert(Node *node, Node **link, TreeOrder *compare)
{
    if (!*link) {
        *link = node;
        return;
    }
    bool side = compare(node->key, (*link)->key) > 0;
    insert(node, &(*link)->children[side], compare);
    if (rank_of((*link)->children[side]) > rank_of(*link))
        raise_child(link, side);
}

void *tfind(const void *key, void *const *root, TreeOrder *compare) { return *locate(key, (Node **)root, compare); }

void *tsearch(const void *key, void **root, TreeOrder *compare)
{
    Node *node = tfind(key, root, compare);
    if (!node && (node = malloc(sizeof *node))) {
        *node = (Node){key};
        insert(node, (Node **)root, compare);
    }
    return node;
}

void *tdelete(const void *key, void **root, TreeOrder *compare)
{
    Node **link = locate(key, (Node **)root, compare);
    Node *node = *link;
    if (!node)
        return NULL;
    while (node->children[0] && node->children[1])
        link = raise_child(link, rank_of(node->children[1]) > rank_of(node->children[0]));
    *link = node->children[!node->children[0]];
    free(node);
    return (void *)root;
}
