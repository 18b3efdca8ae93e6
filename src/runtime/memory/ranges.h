/* ranges.h: every span of addresses that CUDA knows, found by any address inside it. */
#ifndef WARPCC_RUNTIME_RANGES_H
#define WARPCC_RUNTIME_RANGES_H

#include "runtime/memory/chunks.h"

#include <driver_types.h>
#include <stdint.h>

/* Decides which call may release a range. Bits, so that a set of them can be named. */
typedef enum {
    ORIGIN_NONE = 0,
    ORIGIN_MALLOC = 1 << 0,
    ORIGIN_HOST_ALLOC = 1 << 1,
    ORIGIN_HOST_REGISTER = 1 << 2,
    ORIGIN_VARIABLE = 1 << 3,
    ORIGIN_CONSTANT = 1 << 4,
    ORIGIN_GRAPH = 1 << 5,
    ORIGIN_GRAPHICS = 1 << 6,
    ORIGIN_MAPPING = 1 << 7,
} Origin;

typedef struct {
    char *start;
    size_t size;
    enum cudaMemoryType type;
    Origin origin;
    int device;
    unsigned flags;
    Chunk *chunk;       /* NULL if the memory is not the runtime's */
    cudaMemPool_t pool; /* NULL unless it came from one */
    struct GraphMemory *graph_memory;
    void *context; /* the driver API's, whose end frees it; else NULL */
    /* ranges_add sets these. */
    uint64_t id;
    bool is_synchronous; /* as in __warpcc_set_synchronous */
} Range;

/* `address` lies in the range. */
static inline bool range_holds(const Range *range, const void *address, size_t size)
{
    return size <= range->size - (size_t)((const char *)address - range->start);
}

/* Tells the arrays of a kernel's pointers apart. Only the runtime's own allocations have gaps between them. Elsewhere
 * the end of one range may be the start of the next, or one array may be registered or mapped in pieces, so all of
 * those count as one. */
static inline const char *range_array(const Range *range)
{
    return range->chunk || range->graph_memory ? range->start : NULL;
}

/* Small allocations lie close, so a pointer that is shifted to before one lands inside another. */
static inline bool range_is_small(const Range *range) { return range->size <= LARGEST_IN_SLAB; }

static inline bool range_may_mislead(const Range *range, const void *pointer)
{
    return range_is_small(range) && pointer != range->start;
}

/* Fails if the range is empty or overlaps another, or when out of memory. */
bool ranges_add(Range range);
/* Finds a range that overlaps the `size` bytes at `address`. */
bool ranges_find(const void *address, size_t size, Range *found);
/* Fails unless a range begins at `start`. It must not grow into another. */
bool ranges_resize(const void *start, size_t size);
/* Fails unless a range holds `address`. */
bool ranges_set_synchronous(const void *address, bool is_synchronous);
/* Removes the range that begins at `start`, if it has one of `origins`. */
bool ranges_remove(const void *start, unsigned origins, Range *removed);
/* Removes each range that has one of `origins` and belongs to `device` but no pool, and shows it to `release`. */
void ranges_remove_all(int device, unsigned origins, void (*release)(const Range *));
/* The same for those of one context. */
void ranges_remove_owned(const void *context, void (*release)(const Range *));
void ranges_visit(void (*visit)(const Range *));
/* For memory that has no range, but in which a kernel may find an array of this size. */
void ranges_allow_for(size_t size);
/* No array has ever been larger: no range, no run of registered ones that touch, and nothing that was allowed for. */
size_t ranges_largest(void);

#endif
