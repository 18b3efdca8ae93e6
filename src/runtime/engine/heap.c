/* heap.c: malloc and free for kernels, bounded by cudaLimitMallocHeapSize. */
#include "runtime/check/check.h"
#include "runtime/engine/engine.h"
#include "runtime/engine/runner.h"
#include "runtime/memory/ranges.h"
#include "runtime/os/lock.h"

#include <stdlib.h>
#include <sys/queue.h>

enum { ALIGNMENT = 16 };

typedef struct Header {
    _Alignas(ALIGNMENT) LIST_ENTRY(Header) link;
    size_t size;
    const struct Header *self; /* tells a live allocation from anything else */
} Header;

static struct Heap {
    Lock lock;
    size_t used;
    LIST_HEAD(, Header) live;
} heaps[MAX_DEVICES];

void *__warpcc_malloc(size_t size)
{
    runner_probe_stack();
    Device *device = this_runner->task->device;
    struct Heap *heap = &heaps[device->ordinal];
    size_t limit = device->limits[cudaLimitMallocHeapSize];
    if (!device->has_allocated)
        device->has_allocated = true;
    if (size > limit)
        return NULL;
    size_t asked = size ? size : 1;
    size = round_up(asked, ALIGNMENT);
    Header *header = aligned_alloc(ALIGNMENT, sizeof *header + size + ALIGNMENT); /* with a margin for overruns */
    if (!header)
        return NULL;
    *header = (Header){.size = size, .self = header};

    lock_acquire(&heap->lock);
    bool fits = heap->used + size <= limit;
    if (fits) {
        heap->used += size;
        LIST_INSERT_HEAD(&heap->live, header, link);
    }
    lock_release(&heap->lock);
    if (fits) {
        if (size > ranges_largest())
            ranges_allow_for(size);
        IF_CHECKING(check_heap_taken(header + 1, asked));
        return header + 1;
    }
    free(header);
    return NULL;
}

static void release(struct Heap *heap, Header *header)
{
    lock_acquire(&heap->lock);
    heap->used -= header->size;
    LIST_REMOVE(header, link);
    lock_release(&heap->lock);
    *(const Header *volatile *)&header->self = NULL; /* a plain store before free would be optimised away */
    if (is_checking)
        check_hold_heap(header + 1, header);
    else
        free(header);
}

void __warpcc_free(void *pointer)
{
    if (!pointer)
        return;
    runner_probe_stack();
    Header *header = (Header *)pointer - 1;
    if ((uintptr_t)pointer % ALIGNMENT || header->self != header)
        runner_fail(cudaErrorIllegalAddress, "freed memory that it did not hold from malloc");
    release(&heaps[this_runner->task->device->ordinal], header);
}

void engine_reset_heap(const Device *device)
{
    struct Heap *heap = &heaps[device->ordinal];
    for (Header *header = LIST_FIRST(&heap->live), *next; header; header = next) {
        next = LIST_NEXT(header, link);
        release(heap, header);
    }
}
