/* regions.h: each piece of memory that kernels may use, with its shadow and its history. */
#ifndef WARPCC_RUNTIME_REGIONS_H
#define WARPCC_RUNTIME_REGIONS_H

#include "abi/warpcc_shadow.h"
#include "runtime/check/sites.h"

typedef enum {
    REGION_DEVICE,
    REGION_MANAGED,
    REGION_PINNED,
    REGION_HEAP,
    REGION_VARIABLE,
    REGION_CONSTANT,
    REGION_LITERAL,
    /* These belong to a block or a thread, and are not in the index. */
    REGION_SHARED,
    REGION_DYNAMIC_SHARED,
    REGION_LOCAL,
} RegionKind;

typedef struct Region {
    char *start;
    size_t size;
    RegionKind kind;
    const Site *created; /* the call or declaration; may be NULL */
    const Site *freed;   /* NULL while it lives */
    /* The last work that was submitted before it was created, and before it was freed. */
    uint64_t created_after, freed_after;
    bool is_poisoned;
    uint64_t unchecked_runs; /* as counted when it was poisoned */
    _Atomic(Cell *) cells;   /* NULL until needed */
    void *holder;            /* in quarantine, the chunk or heap block */
    struct Region *next;
} Region;

typedef struct {
    uintptr_t start, size;
} Span;

static inline bool span_holds(Span span, const void *address, size_t size)
{
    size_t offset = (uintptr_t)address - span.start;
    return offset < span.size && size <= span.size - offset;
}

static inline bool region_holds(const Region *region, const void *address, size_t size)
{
    return span_holds((Span){(uintptr_t)region->start, region->size}, address, size);
}

/* By the program's own call of cudaMalloc or the like. */
static inline bool region_is_allocated(const Region *region)
{
    return region->kind <= REGION_PINNED && region->created && site_has(region->created, WARPCC_SITE_ALLOCATES);
}

static inline bool region_is_shared(const Region *region)
{
    return region->kind == REGION_SHARED || region->kind == REGION_DYNAMIC_SHARED;
}

/* Rises whenever an answer of regions_find may have changed. */
extern _Atomic uint64_t regions_version;

/* It replaces any regions that it overlaps. */
void regions_add(Region region);
/* Freed regions are found too, while they are in quarantine. `around`, if given, gets the region or the gap. */
Region *regions_find(const void *address, Span *around);
/* Takes it out of the index. */
void regions_drop(Region *region);
void regions_drop_cells(Region *region);
void regions_visit(void (*visit)(Region *region));
/* No region or cell is freed between these two calls. */
void regions_hold(void);
void regions_let_go(void);
bool regions_are_held(void);

Cell *region_make_cells(Region *region);
void region_clear_cells(Region *region);

static inline size_t region_cell_count(const Region *region)
{
    return (size_t)(region->start + region->size - word_of(region->start) + CELL_BYTES - 1) / CELL_BYTES;
}

static inline Cell *region_cell(Region *region, const char *address)
{
    Cell *cells = region->cells ? region->cells : region_make_cells(region);
    return cells + (size_t)(address - word_of(region->start)) / CELL_BYTES;
}

/* Each word of an indexed region also has a byte that names the last launch in which two blocks read it. Further reads
 * in that launch can teach its cell nothing, and tags take far less of the cache. */
static inline uint8_t *region_tags(Region *region)
{
    return (uint8_t *)(region_cell(region, region->start) + region_cell_count(region));
}

#endif
