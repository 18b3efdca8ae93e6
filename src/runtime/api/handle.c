#include "runtime/api/handle.h"

#include <stdlib.h>

static void add_spare(HandleKind *kind, Handle *handle)
{
    handle->next_spare = NULL;
    *(kind->oldest_spare ? &kind->newest_spare->next_spare : &kind->oldest_spare) = handle;
    kind->newest_spare = handle;
}

/* The oldest is the most likely to be idle. One that is not goes to the back, so that it holds up no other. */
static Handle *take_spare(HandleKind *kind)
{
    Handle *handle = kind->oldest_spare;
    if (!handle)
        return NULL;
    kind->oldest_spare = handle->next_spare;
    if (!kind->is_idle || kind->is_idle(handle))
        return handle;
    add_spare(kind, handle);
    return NULL;
}

void *handle_create(HandleKind *kind, const Device *owner)
{
    lock_acquire(&kind->lock);
    Handle *handle = take_spare(kind);
    if (!handle && (handle = calloc(1, kind->size))) {
        handle->next = kind->all;
        kind->all = handle;
    }
    if (handle) {
        handle->owner = owner;
        handle->kind = kind;
    }
    lock_release(&kind->lock);
    return handle;
}

static void retire(HandleKind *kind, Handle *handle)
{
    if (atomic_exchange(&handle->kind, NULL))
        add_spare(kind, handle);
}

void handle_destroy(HandleKind *kind, Handle *handle)
{
    lock_acquire(&kind->lock);
    retire(kind, handle);
    lock_release(&kind->lock);
}

void handle_destroy_owned(HandleKind *kind, const Device *owner)
{
    lock_acquire(&kind->lock);
    for (Handle *handle = kind->all; handle; handle = handle->next)
        if (handle->owner == owner)
            retire(kind, handle);
    lock_release(&kind->lock);
}
