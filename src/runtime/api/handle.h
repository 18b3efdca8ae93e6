/* handle.h: the records behind streams, events, arrays and the like. They are reused but never freed, so that a stale
 * handle gets an error and queued work may outlive the handle that it names. */
#ifndef WARPCC_RUNTIME_HANDLE_H
#define WARPCC_RUNTIME_HANDLE_H

#include "runtime/os/lock.h"
#include "runtime/state/device.h"

typedef struct HandleKind HandleKind;

/* The first member of each such record. */
typedef struct Handle {
    _Atomic(const HandleKind *) kind; /* NULL once destroyed */
    const Device *owner;              /* whose reset destroys it; NULL if the program cannot destroy it either */
    struct Handle *next, *next_spare;
} Handle;

struct HandleKind {
    size_t size;
    bool (*is_idle)(const Handle *handle); /* whether a destroyed record may be reused; NULL if at once */
    Lock lock;
    Handle *all, *oldest_spare, *newest_spare;
};

/* A new record is zeroed; a reused one is as it was left. NULL when out of memory. */
void *handle_create(HandleKind *kind, const Device *owner);
void handle_destroy(HandleKind *kind, Handle *handle);
void handle_destroy_owned(HandleKind *kind, const Device *owner);

static inline bool handle_is(const HandleKind *kind, const void *record)
{
    return record && ((const Handle *)record)->kind == kind;
}

#endif
