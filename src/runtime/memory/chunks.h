/* chunks.h: the memory behind allocations.
 * A GPU forgives small overruns, so chunks are padded and their records lie elsewhere. Freed chunks are kept for reuse,
 * because fresh pages cost more to touch than most kernels take to run. */
#ifndef WARPCC_RUNTIME_CHUNKS_H
#define WARPCC_RUNTIME_CHUNKS_H

#include <stdbool.h>
#include <stddef.h>

enum { LARGEST_IN_SLAB = 512 << 10 };

typedef struct Chunk {
    char *start;   /* aligned to DEVICE_ALIGNMENT */
    size_t size;   /* as last asked for, rounded up to that alignment */
    char *mapping; /* NULL for a part of a slab */
    unsigned size_class;
    struct Chunk *next;
} Chunk;

/* NULL if the machine's memory would not hold it beside the chunks in use. */
Chunk *chunks_take(size_t size);
void chunks_give_back(Chunk *chunk);
size_t chunks_available_bytes(void);

#endif
