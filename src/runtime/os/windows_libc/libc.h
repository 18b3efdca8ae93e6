/* libc.h: comes before each source of a library for Windows. This folder has what those sources use of C and POSIX, and
 * Microsoft's C runtimes lack. */
#ifndef WARPCC_WINDOWS_LIBC_H
#define WARPCC_WINDOWS_LIBC_H

#include <malloc.h>
#include <stdlib.h>

/* Their free cannot take aligned memory, so all memory is of that kind. None of it may go to the program's free. */
#define aligned_alloc(alignment, size) _aligned_malloc(size, alignment)
#define malloc(size) _aligned_malloc(size, 16)
#define calloc(count, size) windows_calloc(count, size)
#define realloc(memory, size) _aligned_realloc(memory, size, 16)
#define free _aligned_free

static inline void *windows_calloc(size_t count, size_t size)
{
    size_t bytes;
    void *memory = __builtin_mul_overflow(count, size, &bytes) ? NULL : malloc(bytes);
    return memory ? __builtin_memset(memory, 0, bytes) : NULL;
}

static inline void *memrchr(const void *bytes, int wanted, size_t size)
{
    while (size--)
        if (((const unsigned char *)bytes)[size] == (unsigned char)wanted)
            return (char *)bytes + size;
    return NULL;
}

#endif
