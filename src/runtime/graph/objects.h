/* objects.h: counted objects that graphs keep alive: the program's user objects, and the conditions of nodes. */
#ifndef WARPCC_RUNTIME_GRAPH_OBJECTS_H
#define WARPCC_RUNTIME_GRAPH_OBJECTS_H

#include "runtime/api/handle.h"

typedef struct CUuserObject_st {
    Handle handle;
    _Atomic uint64_t references;
    cudaHostFn_t destroy; /* NULL for a condition */
    void *data;
    uint32_t value, default_value;
    bool has_default;
    struct CUgraphNode_st *node; /* the one that a condition steers, in the program's graph; NULL until there is one */
} Object;

/* A list of references. NULL is an empty one. */
typedef struct Hold {
    Object *object;
    uint64_t count;
    struct Hold *next;
} Hold;

/* Those that return bool or a pointer fail only when out of memory, unless they say otherwise. */

/* With no references yet. */
Object *object_create(cudaHostFn_t destroy, void *data);
bool object_exists(const Object *object);
void object_release(Object *object, uint64_t count);

bool holds_add(Hold **holds, Object *object, uint64_t count);
/* Takes the references of `more` again, for the objects that `holds` lacks. */
bool holds_merge(Hold **holds, const Hold *more);
/* Fails if the list has fewer. */
bool holds_remove(Hold **holds, Object *object, uint64_t count);
/* Takes a Hold *, so that it can be a host function. */
void holds_release(void *holds);

#endif
