#include "runtime/memory/chunks.h"

#include "runtime/check/check.h"
#include "runtime/os/lock.h"
#include "runtime/os/tools.h"
#include "runtime/state/device.h"

#include <stdlib.h>

#define FIRST_SLAB_BYTES MIB /* too small for a huge page, which would slow a small program's start */
#define SLAB_BYTES (32 * MIB)
#define HUGE_PAGE_BYTES (2 * MIB)
#define MARGIN_BYTES (64 * KIB) /* at both ends of a mapping */
#define CACHE_WAY_BYTES (64 * KIB)
#define MOST_SPARE_BYTES (1024 * MIB)

enum { CLASSES_PER_DOUBLING = 4, CLASS_COUNT = 64 * CLASSES_PER_DOUBLING };

static Lock lock;
static Chunk *spares[CLASS_COUNT];
static size_t used_bytes, spare_mapped_bytes;
static char *slab;
static size_t slab_left;
static size_t mappings_made;

/* In units of the alignment, the classes are 1 to 8, then 10, 12, 14, 16, 20 and so on. */
static size_t class_bytes(unsigned size_class)
{
    size_t step = size_class % CLASSES_PER_DOUBLING + 1, doublings = size_class / CLASSES_PER_DOUBLING;
    return (doublings ? (CLASSES_PER_DOUBLING + step) << (doublings - 1) : step) * DEVICE_ALIGNMENT;
}

static unsigned class_of(size_t size)
{
    unsigned size_class = 0;
    while (class_bytes(size_class) < size)
        size_class++;
    return size_class;
}

static size_t mapping_bytes(const Chunk *chunk)
{
    return round_up(class_bytes(chunk->size_class) + CACHE_WAY_BYTES + 2 * MARGIN_BYTES, HUGE_PAGE_BYTES);
}

static bool carve(Chunk *chunk)
{
    size_t size = class_bytes(chunk->size_class) + DEVICE_ALIGNMENT;
    if (slab_left < size) {
        size_t slab_bytes = slab ? SLAB_BYTES : FIRST_SLAB_BYTES;
        char *fresh = os_map(slab_bytes, OS_MEMORY_DATA);
        if (!fresh)
            return false;
        slab = fresh + MARGIN_BYTES;
        slab_left = slab_bytes - 2 * MARGIN_BYTES;
    }
    chunk->start = slab;
    slab += size;
    slab_left -= size;
    return true;
}

static bool map(Chunk *chunk)
{
    /* Arrays that a kernel walks together each start in another cache set, and at another offset in a page. */
    const size_t stagger = 9 * DEVICE_ALIGNMENT;
    chunk->mapping = os_map(mapping_bytes(chunk), OS_MEMORY_DATA);
    if (chunk->mapping)
        chunk->start = chunk->mapping + MARGIN_BYTES + mappings_made++ * stagger % CACHE_WAY_BYTES;
    return chunk->mapping;
}

static Chunk *create(unsigned size_class)
{
    Chunk *chunk = malloc(sizeof *chunk);
    if (!chunk)
        return NULL;
    *chunk = (Chunk){.size_class = size_class};
    if (class_bytes(size_class) <= LARGEST_IN_SLAB ? carve(chunk) : map(chunk))
        return chunk;
    free(chunk);
    return NULL;
}

static Chunk *take_spare(unsigned size_class)
{
    Chunk *chunk = spares[size_class];
    if (chunk) {
        spares[size_class] = chunk->next;
        spare_mapped_bytes -= chunk->mapping ? mapping_bytes(chunk) : 0;
    }
    return chunk;
}

static void unmap_spares(size_t allowed)
{
    for (unsigned size_class = CLASS_COUNT - 1; spare_mapped_bytes > allowed;) {
        Chunk *chunk = take_spare(size_class);
        if (!chunk) {
            size_class--;
            continue;
        }
        os_unmap(chunk->mapping, mapping_bytes(chunk));
        free(chunk);
    }
}

/* Spares never take more than a small part of the memory that is not in use. */
static void trim_spares(void) { unmap_spares(least(MOST_SPARE_BYTES, (settings()->memory_bytes - used_bytes) / 8)); }

/* The system may refuse because of the spares, as under a limit on address space. */
static Chunk *create_in_place_of_spares(unsigned size_class)
{
    Chunk *chunk = create(size_class);
    if (chunk || !spare_mapped_bytes)
        return chunk;
    unmap_spares(0);
    return create(size_class);
}

/* With a block of the exact size from malloc, valgrind and AddressSanitizer know its ends and its history. */
static Chunk *create_for_tool(size_t size)
{
    Chunk *chunk = calloc(1, sizeof *chunk);
    if (chunk && (chunk->start = tools_allocate(size, DEVICE_ALIGNMENT)))
        return chunk;
    free(chunk);
    return NULL;
}

Chunk *chunks_take(size_t size)
{
    size_t total = settings()->memory_bytes;
    if (size > total)
        return NULL;
    bool is_for_tool = settings()->tool_checks_memory;
    size = is_for_tool ? size : round_up(size, DEVICE_ALIGNMENT);
    unsigned size_class = class_of(size);
    Chunk *chunk = NULL;
    lock_acquire(&lock);
    if (size <= total - used_bytes && !(chunk = take_spare(size_class)))
        chunk = is_for_tool ? create_for_tool(size) : create_in_place_of_spares(size_class);
    if (chunk) {
        chunk->size = size;
        used_bytes += size;
        trim_spares();
    }
    lock_release(&lock);
    return chunk;
}

static void recycle(Chunk *chunk)
{
    if (settings()->tool_checks_memory) {
        free(chunk->start);
        free(chunk);
    } else {
        spare_mapped_bytes += chunk->mapping ? mapping_bytes(chunk) : 0;
        chunk->next = spares[chunk->size_class];
        spares[chunk->size_class] = chunk;
        trim_spares();
    }
}

void chunks_give_back(Chunk *chunk)
{
    lock_acquire(&lock);
    used_bytes -= chunk->size;
    if (is_checking) {
        check_hold_chunk(chunk);
        while ((chunk = check_overdue_chunk()))
            recycle(chunk);
    } else {
        recycle(chunk);
    }
    lock_release(&lock);
}

size_t chunks_available_bytes(void)
{
    lock_acquire(&lock);
    size_t used = used_bytes;
    lock_release(&lock);
    return settings()->memory_bytes - used;
}
