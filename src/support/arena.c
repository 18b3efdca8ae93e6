#include "support/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef WARPCC_FUZZING /* Each allocation is a chunk of just its size, so that AddressSanitizer sees overruns. */
enum { CHUNK_BYTES = 0, GRANULE = 1 };
#else
enum { CHUNK_BYTES = 64 * 1024, GRANULE = alignof(max_align_t) };
#endif

struct ArenaChunk {
    ArenaChunk *previous;
    size_t size;
    alignas(max_align_t) char data[];
};

void *arena_alloc(Arena *arena, size_t size)
{
    size = (size + GRANULE - 1) & ~(size_t)(GRANULE - 1);
    if (!arena->chunk || size > arena->chunk->size - arena->used) {
        size_t room = size > CHUNK_BYTES ? size : CHUNK_BYTES;
        ArenaChunk *chunk = calloc(1, sizeof *chunk + room);
        if (!chunk) {
            fputs("warpcc: error: out of memory\n", stderr);
            exit(EXIT_FAILURE);
        }
        chunk->previous = arena->chunk;
        chunk->size = room;
        *arena = (Arena){chunk, 0};
    }
    void *memory = arena->chunk->data + arena->used;
    arena->used += size;
    return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = arena_alloc(arena, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena)
{
    while (arena->chunk) {
        ArenaChunk *previous = arena->chunk->previous;
        free(arena->chunk);
        arena->chunk = previous;
    }
    arena->used = 0;
}
