#include "support/bytes.h"

#include "support/list.h"

#include <stdio.h>
#include <string.h>

Bytes bytes_of_text(const char *text) { return (Bytes){text, strlen(text)}; }

Bytes bytes_copy(Arena *arena, Bytes bytes) { return bytes_join(arena, &bytes, 1); }

Bytes bytes_join(Arena *arena, const Bytes *parts, size_t count)
{
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += parts[i].size;
    char *joined = arena_alloc(arena, size + 1);
    for (size_t i = 0, at = 0; i < count; at += parts[i++].size)
        if (parts[i].size)
            memcpy(joined + at, parts[i].data, parts[i].size);
    return (Bytes){joined, size};
}

const char *bytes_find(Bytes whole, Bytes part)
{
    if (whole.size < part.size)
        return NULL;
    const char *end = whole.data + (whole.size - part.size) + 1;
    for (const char *at = whole.data; (at = memchr(at, part.data[0], (size_t)(end - at))); at++)
        if (memcmp(at, part.data, part.size) == 0)
            return at;
    return NULL;
}

bool bytes_equal(Bytes a, Bytes b) { return a.size == b.size && (!a.size || memcmp(a.data, b.data, a.size) == 0); }

/* FNV-1a */
uint64_t bytes_digest(Bytes bytes)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * 0x100000001b3U;
    return hash;
}

Bytes bytes_read_file(Arena *arena, const char *path)
{
    enum { PART_BYTES = 64 * 1024 };
    FILE *file = fopen(path, "rb");
    if (!file)
        return (Bytes){0};
    Arena scratch = {0};
    LIST(Bytes) parts = {0};
    while (!feof(file) && !ferror(file)) {
        char *part = arena_alloc(&scratch, PART_BYTES);
        LIST_PUSH(&scratch, &parts, (Bytes){part, fread(part, 1, PART_BYTES, file)});
    }
    Bytes whole = ferror(file) ? (Bytes){0} : bytes_join(arena, parts.items, parts.count);
    arena_free(&scratch);
    fclose(file);
    return whole;
}

bool bytes_write_file(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool is_whole = fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    return fclose(file) == 0 && is_whole;
}
