/* bytes.h: runs of bytes that may hold zeros. Those made here lie in an arena, with one more zero after the last. */
#ifndef WARPCC_BYTES_H
#define WARPCC_BYTES_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *data; /* NULL for none at all */
    size_t size;
} Bytes;

Bytes bytes_of_text(const char *text);
Bytes bytes_copy(Arena *arena, Bytes bytes);
Bytes bytes_join(Arena *arena, const Bytes *parts, size_t count);
bool bytes_equal(Bytes a, Bytes b);
/* As memmem, which Windows lacks. `part` is not empty. */
const char *bytes_find(Bytes whole, Bytes part);
/* Tells contents apart, and notices damage. It does not resist forgery. */
uint64_t bytes_digest(Bytes bytes);

/* Both leave the reason for a failure in errno. */
Bytes bytes_read_file(Arena *arena, const char *path);
bool bytes_write_file(const char *path, Bytes bytes);

#endif
