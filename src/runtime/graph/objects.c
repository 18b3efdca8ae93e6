#include "runtime/graph/objects.h"

#include <stdlib.h>

static bool is_idle(const Handle *handle) { return !((const Object *)handle)->references; }

static HandleKind objects = {sizeof(Object), is_idle};

Object *object_create(cudaHostFn_t destroy, void *data)
{
    Object *object = handle_create(&objects, NULL);
    if (object) {
        object->destroy = destroy;
        object->data = data;
        object->has_default = false;
        object->node = NULL;
    }
    return object;
}

bool object_exists(const Object *object) { return handle_is(&objects, object); }

void object_release(Object *object, uint64_t count)
{
    if ((object->references -= count))
        return;
    if (object->destroy)
        object->destroy(object->data);
    handle_destroy(&objects, &object->handle);
}

static Hold **find(Hold **holds, const Object *object)
{
    while (*holds && (*holds)->object != object)
        holds = &(*holds)->next;
    return holds;
}

bool holds_add(Hold **holds, Object *object, uint64_t count)
{
    Hold **link = find(holds, object);
    if (!*link && !(*link = calloc(1, sizeof **link)))
        return false;
    (*link)->object = object;
    (*link)->count += count;
    object->references += count;
    return true;
}

bool holds_merge(Hold **holds, const Hold *more)
{
    for (; more; more = more->next)
        if (!*find(holds, more->object) && !holds_add(holds, more->object, more->count))
            return false;
    return true;
}

bool holds_remove(Hold **holds, Object *object, uint64_t count)
{
    Hold **link = find(holds, object), *hold = *link;
    if (!hold || hold->count < count)
        return false;
    if (!(hold->count -= count)) {
        *link = hold->next;
        free(hold);
    }
    object_release(object, count);
    return true;
}

void holds_release(void *holds)
{
    for (Hold *hold = holds, *next; hold; hold = next) {
        next = hold->next;
        object_release(hold->object, hold->count);
        free(hold);
    }
}
