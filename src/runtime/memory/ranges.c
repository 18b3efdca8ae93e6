#include "runtime/memory/ranges.h"

#include "runtime/check/check.h"
#include "runtime/os/lock.h"

#include <search.h>
#include <stdlib.h>
#include <sys/queue.h>

typedef struct Entry {
    Range range;
    LIST_ENTRY(Entry) link;
} Entry;

static Lock lock;
static void *tree;
static LIST_HEAD(, Entry) entries;
static size_t registered_bytes;
static uint64_t last_id;
static _Alignas(CPU_SHARING_BYTES) _Atomic size_t largest;

/* Ranges that overlap count as equal. */
static int compare(const void *a, const void *b)
{
    const Range *left = a, *right = b;
    uintptr_t from = (uintptr_t)left->start, to = (uintptr_t)right->start;
    if (from < to)
        return to - from >= left->size ? -1 : 0;
    return from - to >= right->size ? 1 : 0;
}

static Entry *find(const void *address, size_t size)
{
    Entry **node = (Entry **)tfind(&(Range){.start = (char *)address, .size = size}, &tree, compare);
    return node ? *node : NULL;
}

static const Range *registered_at(const char *address)
{
    const Entry *entry = find(address, 1);
    return entry && entry->range.origin == ORIGIN_HOST_REGISTER ? &entry->range : NULL;
}

/* One array may be registered in pieces. No kernel minds a size below a GiB, which spares most programs the walk. */
static size_t size_of_array(const Range *range)
{
    if (range->origin != ORIGIN_HOST_REGISTER || registered_bytes < (size_t)1 << 30)
        return range->size;
    const char *start = range->start, *end = start + range->size;
    for (const Range *before; (before = registered_at(start - 1));)
        start = before->start;
    for (const Range *after; (after = registered_at(end));)
        end += after->size;
    return (size_t)(end - start);
}

bool ranges_add(Range range)
{
    Entry *entry = range.size ? malloc(sizeof *entry) : NULL;
    if (!entry)
        return false;
    entry->range = range;
    entry->range.is_synchronous = range.type == cudaMemoryTypeManaged;
    lock_acquire(&lock);
    entry->range.id = ++last_id;
    Entry **node = (Entry **)tsearch(entry, &tree, compare);
    bool added = node && *node == entry;
    if (added) {
        LIST_INSERT_HEAD(&entries, entry, link);
        registered_bytes += range.origin == ORIGIN_HOST_REGISTER ? range.size : 0;
        size_t size = size_of_array(&range);
        largest = (size_t)most(largest, size);
    } else {
        free(entry);
    }
    lock_release(&lock);
    if (added)
        IF_CHECKING(check_range_added(&range));
    return added;
}

bool ranges_find(const void *address, size_t size, Range *found)
{
    lock_acquire(&lock);
    Entry *entry = find(address, size);
    if (entry)
        *found = entry->range;
    lock_release(&lock);
    return entry;
}

bool ranges_resize(const void *start, size_t size)
{
    lock_acquire(&lock);
    Entry *entry = find(start, 1);
    bool matches = entry && entry->range.start == start;
    if (matches) {
        entry->range.size = size;
        IF_CHECKING(check_range_added(&entry->range));
        largest = (size_t)most(largest, size);
    }
    lock_release(&lock);
    return matches;
}

bool ranges_set_synchronous(const void *address, bool is_synchronous)
{
    lock_acquire(&lock);
    Entry *entry = find(address, 1);
    if (entry)
        entry->range.is_synchronous = is_synchronous;
    lock_release(&lock);
    return entry;
}

static Range take(Entry *entry, bool is_left_over)
{
    Range range = entry->range;
    IF_CHECKING(check_range_removed(&range, is_left_over));
    registered_bytes -= range.origin == ORIGIN_HOST_REGISTER ? range.size : 0;
    tdelete(entry, &tree, compare);
    LIST_REMOVE(entry, link);
    free(entry);
    return range;
}

bool ranges_remove(const void *start, unsigned origins, Range *removed)
{
    lock_acquire(&lock);
    Entry *entry = find(start, 1);
    bool matches = entry && entry->range.start == start && entry->range.origin & origins;
    if (matches)
        *removed = take(entry, false);
    lock_release(&lock);
    return matches;
}

static void remove_matching(int device, unsigned origins, const void *context, void (*release)(const Range *))
{
    lock_acquire(&lock);
    for (Entry *entry = LIST_FIRST(&entries), *next; entry; entry = next) {
        next = LIST_NEXT(entry, link);
        if (context ? entry->range.context == context
                    : entry->range.device == device && entry->range.origin & origins && !entry->range.pool) {
            Range range = take(entry, true);
            release(&range);
        }
    }
    lock_release(&lock);
}

void ranges_remove_all(int device, unsigned origins, void (*release)(const Range *))
{
    remove_matching(device, origins, NULL, release);
}

void ranges_remove_owned(const void *context, void (*release)(const Range *))
{
    remove_matching(0, ORIGIN_NONE, context, release);
}

void ranges_visit(void (*visit)(const Range *))
{
    lock_acquire(&lock);
    for (Entry *entry = LIST_FIRST(&entries); entry; entry = LIST_NEXT(entry, link))
        visit(&entry->range);
    lock_release(&lock);
}

void ranges_allow_for(size_t size)
{
    lock_acquire(&lock);
    largest = (size_t)most(largest, size);
    lock_release(&lock);
}

size_t ranges_largest(void) { return largest; }
