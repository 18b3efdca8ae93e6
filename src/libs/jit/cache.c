#include "libs/jit/cache.h"

#include "libs/jit/os.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_LIMIT_BYTES (UINT64_C(256) << 20)
/* A folder inside the cache is another compilation's, unless it is so old that its process must have died. */
#define ABANDONED_NANOSECONDS (INT64_C(24) * 3600 * 1000000000)

const char *cache_folder(Arena *arena)
{
    const char *disabled = getenv("CUDA_CACHE_DISABLE"), *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (!base || *base != '/')
        base = home && *home == '/' ? arena_format(arena, "%s/.cache", home) : getenv("LOCALAPPDATA");
    if (!base || (disabled && strcmp(disabled, "1") == 0))
        return NULL;
    const char *folder = arena_format(arena, "%s/warpcc/modules", base);
    return os_make_folders(arena, folder) && os_is_private(folder) ? folder : NULL;
}

static uint64_t limit_bytes(void)
{
    const char *setting = getenv("CUDA_CACHE_MAXSIZE");
    char *end = NULL;
    uint64_t limit = setting ? strtoull(setting, &end, 10) : 0;
    return end != setting && !*end ? limit : DEFAULT_LIMIT_BYTES;
}

static Bytes bytes_of_number(Arena *arena, uint64_t number)
{
    return (Bytes){arena_copy(arena, &number, sizeof number), sizeof number};
}

Bytes cache_pack(Arena *arena, const Bytes *parts, size_t count)
{
    Bytes *pieces = ARENA_ARRAY(arena, Bytes, 2 * count);
    for (size_t i = 0; i < count; i++) {
        pieces[2 * i] = bytes_of_number(arena, parts[i].size);
        pieces[2 * i + 1] = parts[i];
    }
    return bytes_join(arena, pieces, 2 * count);
}

static bool unpack(Bytes packed, Bytes *parts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t size;
        if (packed.size < sizeof size)
            return false;
        memcpy(&size, packed.data, sizeof size);
        if (size > packed.size - sizeof size)
            return false;
        parts[i] = (Bytes){packed.data + sizeof size, (size_t)size};
        packed = (Bytes){parts[i].data + size, packed.size - sizeof size - (size_t)size};
    }
    return !packed.size;
}

enum { ENTRY_KEY, ENTRY_VALUES, ENTRY_DIGEST, ENTRY_PARTS };

static const char *entry_path(Arena *arena, const char *folder, Bytes key)
{
    return arena_format(arena, "%s/%016" PRIx64 ".entry", folder, bytes_digest(key));
}

bool cache_find(Arena *arena, Bytes key, Bytes *values, size_t count)
{
    const char *folder = cache_folder(arena);
    const char *path = folder ? entry_path(arena, folder, key) : NULL;
    Bytes parts[ENTRY_PARTS];
    if (!path || !unpack(bytes_read_file(arena, path), parts, ENTRY_PARTS) || !bytes_equal(parts[ENTRY_KEY], key) ||
        !bytes_equal(parts[ENTRY_DIGEST], bytes_of_number(arena, bytes_digest(parts[ENTRY_VALUES]))) ||
        !unpack(parts[ENTRY_VALUES], values, count))
        return false;
    for (size_t i = 0; i < count; i++)
        values[i] = bytes_copy(arena, values[i]);
    os_touch(path);
    return true;
}

typedef struct {
    const char *path;
    FileFacts facts;
} Entry;

static int newest_first(const void *a, const void *b)
{
    int64_t left = ((const Entry *)a)->facts.modified, right = ((const Entry *)b)->facts.modified;
    return (left < right) - (left > right);
}

static void trim(Arena *arena, const char *folder)
{
    LIST(Entry) entries = {0};
    Words names = os_list_folder(arena, folder);
    FOR_EACH (name, names) {
        const char *path = arena_format(arena, "%s/%s", folder, name);
        FileFacts facts = os_file_facts(path);
        if (strstr(name, ".entry"))
            LIST_PUSH(arena, &entries, (Entry){path, facts});
        else if (facts.modified && os_now_nanoseconds() - facts.modified > ABANDONED_NANOSECONDS)
            os_remove_tree(path);
    }
    if (entries.count)
        qsort(entries.items, entries.count, sizeof(Entry), newest_first);
    uint64_t total = 0, limit = limit_bytes();
    FOR_EACH (entry, entries)
        if ((total += entry.facts.size) > limit)
            remove(entry.path);
}

void cache_store(Arena *arena, Bytes key, const Bytes *values, size_t count)
{
    const char *folder = cache_folder(arena);
    const char *scratch = folder ? os_make_scratch(arena, folder) : NULL;
    if (!scratch)
        return;
    Bytes parts[ENTRY_PARTS] = {key, cache_pack(arena, values, count)};
    parts[ENTRY_DIGEST] = bytes_of_number(arena, bytes_digest(parts[ENTRY_VALUES]));
    Bytes entry = cache_pack(arena, parts, ENTRY_PARTS);
    const char *draft = arena_format(arena, "%s/draft", scratch);
    if (entry.size <= limit_bytes() && bytes_write_file(draft, entry))
        rename(draft, entry_path(arena, folder, key));
    os_remove_tree(scratch);
    trim(arena, folder);
}
