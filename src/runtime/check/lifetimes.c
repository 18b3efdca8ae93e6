/* lifetimes.c: the checker's own start and end, and those of allocations: poison, quarantine and leaks. */
#include "runtime/check/check.h"
#include "runtime/check/findings.h"
#include "runtime/check/poison.h"
#include "runtime/os/lock.h"
#include "runtime/schedule/scheduler.h"

#include <stdio.h>
#include <stdlib.h>

#define QUARANTINE_BYTES (64 * MIB)
#define PATIENCE_AT_EXIT (5000 * MILLISECONDS)
enum { QUARANTINE_LENGTH = 4096 };

/* Freed regions, oldest first. */
typedef struct {
    Lock lock;
    Region *first, *last;
    size_t bytes, length;
} Quarantine;

bool is_checking;

static Quarantine chunks, heap_blocks;

/* Some programs take all the memory there is, and use little of it. */
static bool is_huge(size_t size) { return size > settings()->memory_bytes / 16; }

/* Allocations */

static RegionKind kind_of(const Range *range)
{
    if (range->type != cudaMemoryTypeDevice)
        return range->type == cudaMemoryTypeManaged ? REGION_MANAGED : REGION_PINNED;
    if (range->origin == ORIGIN_CONSTANT)
        return REGION_CONSTANT;
    return range->origin == ORIGIN_VARIABLE ? REGION_VARIABLE : REGION_DEVICE;
}

static void adopt_range(const Range *range) { regions_add((Region){range->start, range->size, kind_of(range)}); }

void check_range_added(const Range *range)
{
    bool is_programs = range->origin & (ORIGIN_MALLOC | ORIGIN_HOST_ALLOC | ORIGIN_HOST_REGISTER | ORIGIN_GRAPH);
    Region region = {range->start, range->size, kind_of(range), is_programs ? calling_site : NULL,
                     .created_after = order_last_serial()};
    if (is_programs && region.kind == REGION_DEVICE && !is_huge(region.size))
        poison_region(&region);
    regions_add(region);
}

/* What a library allocates behind one of its calls is not the program's to free. After a fault, nothing can be freed.
 */
static bool is_leak(const Region *region)
{
    return !region->freed && region_is_allocated(region) && !device_current()->failure;
}

void check_range_removed(const Range *range, bool is_left_over)
{
    Region *region = regions_find(range->start, NULL);
    if (!region)
        return;
    if (is_left_over && is_leak(region))
        found_leak(region);
    if (!range->chunk && range->origin != ORIGIN_GRAPH) {
        regions_drop(region);
        return;
    }
    region->freed_after = order_last_serial();
    region->freed = sites_caller();
}

bool check_was_freed(const void *pointer)
{
    const Region *region = regions_find(pointer, NULL);
    return region && region->freed;
}

void check_heap_taken(void *start, size_t size)
{
    Region region = {start, size, REGION_HEAP, heap_site};
    poison_region(&region);
    regions_add(region);
}

/* Quarantine */

static void admit(Quarantine *quarantine, void *start, void *holder)
{
    Region *region = regions_find(start, NULL);
    if (!region)
        region = check_allocate(sizeof *region);
    if (!region->freed)
        region->freed = heap_site ? heap_site : sites_caller();
    region->holder = holder;
    regions_drop_cells(region);
    lock_acquire(&quarantine->lock);
    region->next = NULL;
    *(quarantine->first ? &quarantine->last->next : &quarantine->first) = region;
    quarantine->last = region;
    quarantine->bytes += region->size;
    quarantine->length++;
    lock_release(&quarantine->lock);
}

static void *take_overdue(Quarantine *quarantine)
{
    lock_acquire(&quarantine->lock);
    Region *region = quarantine->first;
    bool is_overdue = quarantine->length > QUARANTINE_LENGTH || is_huge(quarantine->bytes) ||
                      (quarantine->length > 1 && quarantine->bytes > QUARANTINE_BYTES);
    if (is_overdue) {
        quarantine->first = region->next;
        quarantine->bytes -= region->size;
        quarantine->length--;
    }
    lock_release(&quarantine->lock);
    if (!is_overdue)
        return NULL;
    void *holder = region->holder;
    regions_drop(region);
    return holder;
}

void check_hold_chunk(Chunk *chunk) { admit(&chunks, chunk->start, chunk); }

Chunk *check_overdue_chunk(void) { return take_overdue(&chunks); }

void check_hold_heap(void *start, void *block)
{
    admit(&heap_blocks, start, block);
    while ((block = take_overdue(&heap_blocks)))
        free(block);
}

/* The run */

/* A program may exit before its last kernel has even started, or leave one running for ever. */
static void await_kernels(void)
{
    uint64_t since = os_nanoseconds();
    while (!scheduler_reached((Goal){.serial = SERIAL_NOW}) && os_nanoseconds() - since < PATIENCE_AT_EXIT)
        check_nap();
}

static void start(void)
{
    os_stay_loaded();
    is_checking = true;
    ranges_visit(adopt_range);
    report_start();
}

void __warpcc_check_start(void)
{
    static _Atomic uint32_t once;
    os_once(&once, start);
}

static void warn_of_leak(Region *region)
{
    if (is_leak(region))
        found_leak(region);
}

/* This runs after the program's own destructors, which may free memory and find more. */
__attribute__((destructor(101))) static void finish(void)
{
    if (!is_checking)
        return;
    await_kernels();
    regions_visit(warn_of_leak);
    if (report_finish()) {
        fflush(NULL);
        _Exit(EXIT_FAILURE);
    }
}
