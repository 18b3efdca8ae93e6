#include "harness.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
FILE *__real_fopen(const char *path, const char *mode);
FILE *__wrap_fopen(const char *path, const char *mode);

static bool is_serving; /* At other times, only libFuzzer opens files. */
static Parts files;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    fuzz(&arena, (Bytes){(const char *)data, size});
    is_serving = false;
    arena_free(&arena);
    return 0;
}

Parts fuzz_parts(Arena *arena, Bytes input)
{
    Bytes separator = bytes_of_text("\n%%\n");
    Parts parts = {0};
    for (const char *end; (end = bytes_find(input, separator));) {
        size_t size = (size_t)(end - input.data);
        LIST_PUSH(arena, &parts, bytes_copy(arena, (Bytes){input.data, size}));
        input = (Bytes){end + separator.size, input.size - size - separator.size};
    }
    LIST_PUSH(arena, &parts, bytes_copy(arena, input));
    return parts;
}

void fuzz_serve_files(Parts parts)
{
    files = parts;
    is_serving = true;
}

FILE *__wrap_fopen(const char *path, const char *mode)
{
    if (!is_serving)
        return __real_fopen(path, mode);
    unsigned char last = *path ? path[strlen(path) - 1] : 0;
    size_t number = isdigit(last) ? last - '0' : 0;
    errno = ENOENT;
    if (number >= files.count || *mode != 'r')
        return NULL;
    int file = memfd_create("part", 0);
    Bytes part = files.items[number];
    ssize_t written = pwrite(file, part.data, part.size, 0);
    assert(written == (ssize_t)part.size);
    return fdopen(file, mode);
}
