#include "runtime/check/regions.h"

#include "runtime/check/report.h"
#include "runtime/os/lock.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

/* A mapping costs nothing where it is not touched, as in the shadow of a kernel's input. */
#define LEAST_MAPPED_BYTES (MIB / 32)

/* A search also finds the gap in which it ends. */
typedef struct {
    uintptr_t start, end, gap_start, gap_end;
} Search;

_Atomic uint64_t regions_version = 1;

static Lock lock;
static void *tree;
static Region *dropped;
static uint32_t holds;

static int compare_search(const void *key, const void *item)
{
    Search *search = (Search *)key;
    const Region *region = item;
    uintptr_t start = (uintptr_t)region->start;
    if (search->end <= start) {
        search->gap_end = start;
        return -1;
    }
    if (search->start >= start + region->size) {
        search->gap_start = start + region->size;
        return 1;
    }
    return 0;
}

static int compare_starts(const void *a, const void *b)
{
    uintptr_t left = (uintptr_t)((const Region *)a)->start, right = (uintptr_t)((const Region *)b)->start;
    return (left > right) - (left < right);
}

static Region *find(const void *address, size_t size, Span *around)
{
    Search search = {(uintptr_t)address, (uintptr_t)address + size, 0, UINTPTR_MAX};
    Region **node = (Region **)tfind(&search, &tree, compare_search);
    if (around)
        *around = node ? (Span){(uintptr_t)(*node)->start, (*node)->size}
                       : (Span){search.gap_start, search.gap_end - search.gap_start};
    return node ? *node : NULL;
}

static size_t shadow_bytes(const Region *region) { return region_cell_count(region) * (sizeof(Cell) + 1); }

static void free_dropped(void)
{
    while (dropped && !holds) {
        Region *region = dropped;
        dropped = region->next;
        if (shadow_bytes(region) >= LEAST_MAPPED_BYTES)
            os_unmap((char *)region->cells, round_up(shadow_bytes(region), OS_PAGE_BYTES));
        else
            free(region->cells);
        free(region);
    }
}

static void discard(Region *region)
{
    region->next = dropped;
    dropped = region;
    free_dropped();
}

static void remove_from_index(Region *region)
{
    if (find(region->start, 1, NULL) == region)
        tdelete(region, &tree, compare_starts);
    regions_version++;
}

void regions_add(Region region)
{
    if (!region.size)
        return;
    Region *added = memcpy(check_allocate(sizeof region), &region, sizeof region);
    lock_acquire(&lock);
    for (Region *old; (old = find(region.start, region.size, NULL));) {
        remove_from_index(old);
        if (!old->holder)
            discard(old);
    }
    if (!tsearch(added, &tree, compare_starts))
        check_out_of_memory();
    regions_version++;
    lock_release(&lock); // NOLINT(clang-analyzer-unix.Malloc): the tree has it
}

Region *regions_find(const void *address, Span *around)
{
    lock_acquire(&lock);
    Region *region = find(address, 1, around);
    lock_release(&lock);
    return region;
}

void regions_drop(Region *region)
{
    lock_acquire(&lock);
    remove_from_index(region);
    discard(region);
    lock_release(&lock);
}

void regions_drop_cells(Region *region)
{
    Region *remains = check_allocate(sizeof *remains);
    *remains = (Region){region->start, region->size, .cells = atomic_exchange(&region->cells, NULL)};
    lock_acquire(&lock);
    discard(remains);
    lock_release(&lock);
}

void regions_visit(void (*visit)(Region *region))
{
    lock_acquire(&lock);
    Span span = {0};
    while (span.start + span.size != UINTPTR_MAX) {
        Region *region = find((const void *)(span.start + span.size), 1, &span);
        if (region)
            visit(region);
    }
    lock_release(&lock);
}

void regions_hold(void)
{
    lock_acquire(&lock);
    holds++;
    lock_release(&lock);
}

void regions_let_go(void)
{
    lock_acquire(&lock);
    holds--;
    free_dropped();
    lock_release(&lock);
}

bool regions_are_held(void) { return holds; }

Cell *region_make_cells(Region *region)
{
    if (region_cell_count(region) > SIZE_MAX / 2 / sizeof(Cell))
        check_out_of_memory();
    size_t bytes = shadow_bytes(region);
    lock_acquire(&lock);
    if (!region->cells)
        region->cells = bytes < LEAST_MAPPED_BYTES ? calloc(1, bytes)
                                                   : (void *)os_map(round_up(bytes, OS_PAGE_BYTES), OS_MEMORY_DATA);
    lock_release(&lock);
    if (!region->cells)
        check_out_of_memory();
    return region->cells;
}

void region_clear_cells(Region *region)
{
    Cell *cells = region->cells;
    for (size_t i = 0; cells && i < region_cell_count(region); i++)
        for (int slot = 0; slot < CELL_SLOTS; slot++)
            if (cell_get(&cells[i], slot))
                cell_clear(&cells[i], slot);
}
