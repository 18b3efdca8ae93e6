/* bounds.h: which region a kernel's access belongs to, judged by the pointer that it was derived from. */
#ifndef WARPCC_RUNTIME_BOUNDS_H
#define WARPCC_RUNTIME_BOUNDS_H

#include "abi/warpcc_quick_checks.h"
#include "runtime/check/threads.h"

static inline const View *view_of(const CheckedThread *thread, WarpccAccess access)
{
    return &thread->views[access_view(access)];
}

/* Returns NULL for a thread's own memory, and after reporting a fault. Like a GPU, it stops the kernel at an address
 * that is nowhere near memory of its own. */
Region *bounds_locate(CheckedThread *thread, WarpccAccess access, char *base, char *address, size_t size);

#endif
