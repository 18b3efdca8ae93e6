/* bounds.h: which region a kernel's access belongs to, judged by the pointer that it was derived from. */
#ifndef WARPCC_RUNTIME_BOUNDS_H
#define WARPCC_RUNTIME_BOUNDS_H

#include "runtime/check/threads.h"

static inline View *view_of(const CheckedThread *thread, WarpccAccess access)
{
    return &thread->block->views[(uint8_t)(access >> 16)];
}

static inline uintptr_t misalignment(const char *address, WarpccAccess access)
{
    return (uintptr_t)address & (uint8_t)(access >> 24);
}

/* Returns NULL for a thread's own memory, and after reporting a fault. Like a GPU, it stops the kernel at an address
 * that is nowhere near memory of its own. */
Region *bounds_locate(CheckedThread *thread, WarpccAccess access, char *base, char *address, size_t size);

#endif
