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

bool ranges_add(Range range)
{
    Entry *entry = range.size ? malloc(sizeof *entry) : NULL;
    if (!entry)
        return false;
    entry->range = range;
    lock_acquire(&lock);
    Entry **node = (Entry **)tsearch(entry, &tree, compare);
    bool added = node && *node == entry;
    if (added) {
        LIST_INSERT_HEAD(&entries, entry, link);
        largest = (size_t)most(largest, range.size);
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

static Range take(Entry *entry, bool is_left_over)
{
    Range range = entry->range;
    IF_CHECKING(check_range_removed(&range, is_left_over));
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
                    : entry->range.device == device && entry->range.origin & origins) {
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

size_t ranges_largest(void) { return largest; }
