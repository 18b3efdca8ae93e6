/* warpcc_library.h: what the runtime does for libraries such as cuBLAS. They call it through src/libs/common. */
#ifndef WARPCC_LIBRARY_H
#define WARPCC_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WARPCC_MAX_LIBRARY_ARGUMENT_BYTES = 4096 };

typedef struct {
    uint32_t index, count;
    void *scratch; /* the part's own while it runs: not cleared, and aligned for any vector */
} LibraryPart;

/* Runs like a block of a kernel: it must not call the CUDA API or wait for another part, and a bad address becomes the
 * device's error. `arguments` is aligned for any vector. The parts of one run share a fresh copy, so they may also
 * leave results for each other in it. */
typedef void LibraryFunction(const void *arguments, LibraryPart part);

typedef struct {
    LibraryFunction *function;
    const void *arguments; /* copied, and kept by a graph that captures the work */
    size_t argument_bytes;
    uint32_t parts; /* with 0, the stream is checked and nothing runs */
    uint32_t scratch_bytes;
    bool waits; /* return once the work is done, which a capturing stream refuses */
    /* One part of a few microseconds, which leaves its arguments as they are and needs no special alignment of them.
     * If nothing must go first, the caller's thread does it at once. */
    bool is_brief;
} LibraryWork;

/* `handle` is a cudaStream_t, and the result a cudaError_t. */
int __warpcc_library_launch(void *handle, const LibraryWork *request);
/* How many parts can run at once. */
uint32_t __warpcc_library_cores(void);

#endif
