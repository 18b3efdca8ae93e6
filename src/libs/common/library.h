/* library.h: the one way that a library puts work on a stream.
 *
 * Work is a function, its arguments, and a number of parts. The runtime's own workers run the parts, in any order and
 * at the same time, so a library starts no threads. Streams order the work like a kernel, and graphs capture and replay
 * it. Whatever the arguments point to must therefore outlive it. abi/warpcc_library.h has the types. */
#ifndef WARPCC_LIBS_LIBRARY_H
#define WARPCC_LIBS_LIBRARY_H

#include "abi/warpcc_library.h"

#include <driver_types.h>

static inline cudaError_t library_submit(cudaStream_t stream, const LibraryWork *work)
{
    return (cudaError_t)__warpcc_library_launch(stream, work);
}

/* The same for work that needs no scratch memory and is not waited for. */
static inline cudaError_t library_launch(cudaStream_t stream, LibraryFunction *function, const void *arguments,
                                         size_t argument_bytes, uint32_t parts)
{
    return library_submit(stream, &(LibraryWork){function, arguments, argument_bytes, parts});
}

static inline uint32_t library_cores(void) { return __warpcc_library_cores(); }

/* How many parts to make of `amount` of work: one for each core, but none with less than `grain`, and at least one. */
static inline uint32_t library_parts(uint64_t amount, uint64_t grain)
{
    if (amount < 2 * grain)
        return 1;
    uint32_t cores = library_cores();
    return amount / grain < cores ? (uint32_t)(amount / grain) : cores;
}

typedef struct {
    uint64_t first, count;
} LibraryRange;

/* A part's even share of `total` items, which starts at a multiple of `unit`. It may be empty. */
static inline LibraryRange library_share(uint64_t total, uint64_t unit, LibraryPart part)
{
    if (part.count == 1)
        return (LibraryRange){0, total};
    uint64_t units = (total + unit - 1) / unit, each = units / part.count, larger = units % part.count;
    uint64_t first = (part.index * each + (part.index < larger ? part.index : larger)) * unit;
    uint64_t count = (each + (part.index < larger)) * unit;
    if (first >= total)
        return (LibraryRange){total, 0};
    return (LibraryRange){first, count < total - first ? count : total - first};
}

#endif
