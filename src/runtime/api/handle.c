#include "runtime/api/handle.h"

#include <stdlib.h>

void *handle_create(HandleKind *kind, const Device *owner)
{
    lock_acquire(&kind->lock);
    Handle *handle = kind->spares;
    if (handle && (!kind->is_idle || kind->is_idle(handle))) {
        kind->spares = handle->next_spare;
    } else if ((handle = calloc(1, kind->size))) {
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
    if (!atomic_exchange(&handle->kind, NULL))
        return;
    handle->next_spare = kind->spares;
    kind->spares = handle;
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
