/* access.c: the checks of a kernel's loads and stores. A plain one comes here if the kernel's own first stage fails.
 * The quick paths then settle what barriers alone can decide, and leave the rest to the general path. */
#include "runtime/check/bounds.h"
#include "runtime/check/findings.h"
#include "runtime/check/poison.h"
#include "runtime/check/races.h"

/* The general path */

/* Its region is NULL if there is nothing more to check. */
QUICK Access check_order(CheckedThread *thread, char *address, WarpccAccess code, char *base, size_t size,
                         const void *value)
{
    CheckedBlock *block = thread->block;
    const Site *site = site_of(thread, code);
    Access access = {block->operation,
                     thread,
                     thread->record | races_kind_of(site),
                     block->settled,
                     thread->horizon,
                     &block->ordered_operation,
                     site,
                     (uint16_t)code,
                     size ? bounds_locate(thread, code, base, address, size) : NULL,
                     address,
                     size,
                     value};
    if (site_has(site, WARPCC_SITE_UNUSED))
        access.region = NULL;
    if (site_has(site, WARPCC_SITE_WRITES))
        thread->last_write = access_site(code);
    if (access.region)
        races_check(&access);
    thread->last_polled = access.region ? region_cell(access.region, address) : NULL;
    return access;
}

/* A value is undefined only if all of it is: bit-fields and padded structs are read whole. Libraries compute with
 * whatever shared memory holds beyond their data, and then drop the results. */
static WarpccOrigin origin_of_read(const Access *read)
{
    Region *region = read->region;
    const char *end = read->address + read->size;
    if (!region->is_poisoned)
        return 0;
    for (const char *word = word_of(read->address); word < end; word += CELL_BYTES)
        if (bytes_within(word, read->address, end) & ~poison_unwritten(region, word))
            return 0;
    unsigned state = cell_state(region_cell(region, read->address));
    if (state & STATE_UNDEFINED)
        return state - STATE_UNDEFINED;
    if (region_is_shared(region) && site_has(read->site, WARPCC_SITE_IN_LIBRARY))
        return 0;
    WarpccOrigin origin = (WarpccOrigin)(read->site - read->thread->block->sites);
    *witness_of(read->thread, origin) =
        (Witness){read->site, read->record, *region, (size_t)(read->address - region->start), read->size};
    return origin;
}

void __warpcc_check_use(CheckedThread *thread, WarpccOrigin origin)
{
    found_undefined(thread, origin);
    thread->is_misled = true;
}

/* Shared memory keeps the origin of an undefined value. In global memory such a value is a result. */
static void note_write(const Access *write, WarpccOrigin origin)
{
    bool is_shared = region_is_shared(write->region);
    if (origin && !is_shared && !site_has(write->site, WARPCC_SITE_COPIES)) {
        found_undefined(write->thread, origin);
        origin = 0;
    }
    const char *end = write->address + write->size;
    Cell *cell = region_cell(write->region, write->address);
    for (const char *word = word_of(write->address); word < end; word += CELL_BYTES, cell++) {
        unsigned bytes = bytes_within(word, write->address, end);
        if (!origin)
            poison_mark_written(cell, bytes);
        else if (is_shared && bytes == RECORD_BYTES && origin < WARPCC_SHORT_SITES)
            cell_set_state(cell, (uint16_t)(STATE_UNDEFINED | origin));
        else
            poison_mark_unwritten(cell, bytes);
    }
}

__attribute__((noinline)) WarpccOrigin __warpcc_check_access(CheckedThread *thread, char *address, WarpccAccess code,
                                                             char *base, uint64_t value, WarpccOrigin origin,
                                                             size_t size)
{
    bool has_value = size <= sizeof value && !site_has(site_of(thread, code), WARPCC_SITE_ATOMIC);
    Access access = check_order(thread, address, code, base, size, has_value ? &value : NULL);
    if (!access.region)
        return 0;
    WarpccOrigin read = site_has(access.site, WARPCC_SITE_READS) ? origin_of_read(&access) : 0;
    if (!site_has(access.site, WARPCC_SITE_WRITES))
        return read;
    if (read)
        found_undefined(thread, read);
    note_write(&access, origin);
    return 0;
}

__attribute__((noinline)) static void copy_generally(CheckedThread *thread, char *to, WarpccAccess write_code,
                                                     char *to_base, char *from, WarpccAccess read_code, char *from_base,
                                                     size_t size)
{
    Access read = read_code ? check_order(thread, from, read_code, from_base, size, NULL) : (Access){0};
    Access write = write_code ? check_order(thread, to, write_code, to_base, size, from) : (Access){0};
    if (!write.region)
        return;
    WarpccOrigin origin = read.region ? origin_of_read(&read) : 0;
    note_write(&write, origin);
    if (!origin && read.region)
        poison_copy(write.region, to, read.region, from, size);
}

/* The quick paths. Each may give up halfway, since the general path does no harm by repeating their work. */

QUICK Cell *cell_in_view(const CheckedThread *thread, const char *address, WarpccAccess code, size_t size)
{
    const View *view = view_of(thread, code);
    if (!view_holds(view, address, code, size))
        return NULL;
    Cell *cell = view_cell(view, address, size);
    __builtin_assume(cell);
    return cell;
}

QUICK Record unless_settled(const CheckedThread *thread, const Cell *cell, int slot)
{
    Record record = cell_get(cell, slot);
    return record < thread->block->settled ? 0 : record;
}

QUICK bool are_of_two_blocks(Record a, Record b) { return a && b && !records_share(a, b, RECORD_BLOCK); }

/* For an access that races with neither of those in the last two slots. */
QUICK bool join_others(const CheckedThread *thread, Cell *cell, Record near, Record far, Record own, uint16_t site)
{
    /* Data that many blocks read must not move between the cores' caches. */
    if (are_of_two_blocks(near, far))
        return !thread->has_acquired;
    /* Nor is there more to learn once two warps of this block have been here since its last barrier. */
    Record fresh = thread->block->first + thread->block->passed;
    if (near >= fresh && far >= fresh && records_share(near, own, RECORD_BLOCK) &&
        !records_share(near, far, RECORD_WARP))
        return !thread->has_acquired;
    if (thread_surely_follows(thread, near)) {
        if (near != own)
            cell_put(cell, 1, records_share(near, own, ~RECORD_BYTES) ? own | near : own, site);
        return true;
    }
    if (is_further(own, near, far) || thread_surely_follows(thread, far)) {
        if (far != own)
            cell_put(cell, 2, own, site);
        return true;
    }
    return !thread->has_acquired && !(thread->has_met && records_share(near, far, RECORD_WARP));
}

QUICK bool add_read(const CheckedThread *thread, Cell *cell, Record own, uint16_t site)
{
    Record write = cell_get(cell, 0), near = unless_settled(thread, cell, 1), far = unless_settled(thread, cell, 2);
    return !UNLIKELY((near | far) & RECORD_WRITES) && !UNLIKELY(!thread_surely_follows(thread, write)) &&
           join_others(thread, cell, near, far, own, site);
}

QUICK bool has_no_recent_write(const CheckedThread *thread, const Cell *cell)
{
    return thread_surely_follows(thread, cell_get(cell, 0)) &&
           !((cell_get(cell, 1) | cell_get(cell, 2)) & RECORD_WRITES);
}

/* A read of two words is remembered in the first alone. */
QUICK bool settles_read(CheckedThread *thread, char *address, WarpccAccess code, size_t size)
{
    Cell *cell = cell_in_view(thread, address, code, size);
    const View *view = view_of(thread, code);
    /* A byte or two often equal their part of the poison. */
    if (cell && size < CELL_BYTES && view->tags == VIEW_OF_INPUT)
        return !(poison_unwritten(thread->block->viewed[access_view(code)], word_of(address)) &
                 bytes_of(address, size));
    if (!cell || may_be_unwritten(cell, address, size) ||
        (size > CELL_BYTES && !has_no_recent_write(thread, cell + 1)) ||
        !add_read(thread, cell, thread->record | bytes_of(address, size), (uint16_t)code))
        return false;
    if (size >= CELL_BYTES && view->tags > VIEW_OF_INPUT &&
        are_of_two_blocks(unless_settled(thread, cell, 1), unless_settled(thread, cell, 2)))
        atomic_store_explicit(view_tag(view, address), thread->block->tag, memory_order_relaxed);
    return true;
}

QUICK bool add_partial_write(const CheckedThread *thread, Cell *cell, Record own, uint16_t site)
{
    Record slots[] = {unless_settled(thread, cell, 0), unless_settled(thread, cell, 1),
                      unless_settled(thread, cell, 2)};
    if (UNLIKELY((slots[0] | slots[1] | slots[2]) & own & RECORD_BYTES))
        return false;
    cell_put(cell, !slots[0] ? 0 : !slots[1] ? 1 : 2, own, site);
    if (UNLIKELY(cell_state(cell) != RECORD_BYTES))
        poison_mark_written(cell, own & RECORD_BYTES);
    return true;
}

QUICK bool add_write(const CheckedThread *thread, Cell *cell, Record own, uint16_t site)
{
    for (int slot = 0; slot < CELL_SLOTS; slot++)
        if (UNLIKELY(!thread_surely_follows(thread, cell_get(cell, slot))))
            return false;
    cell_overwrite(cell, own, site);
    return true;
}

QUICK bool settles_write(CheckedThread *thread, const char *address, WarpccAccess code, size_t size)
{
    Cell *cell = cell_in_view(thread, address, code, size);
    Record own = thread->record | RECORD_WRITES | bytes_of(address, size);
    return cell && (size < CELL_BYTES ? add_partial_write : add_write)(thread, cell, own, (uint16_t)code) &&
           (size <= CELL_BYTES || add_write(thread, cell + 1, own, (uint16_t)code));
}

void __warpcc_check_update4(CheckedThread *thread, char *address, WarpccAccess code, char *base, WarpccOrigin origin)
{
    const Record update = RECORD_WRITES | (Record)MANNER_ATOMIC << MANNER_SHIFT, kind = RECORD_WRITES | RECORD_MANNER;
    Cell *cell = thread->last_polled = cell_in_view(thread, address, code, CELL_BYTES);
    thread->last_write = access_site(code);
    if (cell && !origin && !may_be_unwritten(cell, address, CELL_BYTES)) {
        Record write = cell_get(cell, 0), near = unless_settled(thread, cell, 1), far = unless_settled(thread, cell, 2);
        if ((thread_surely_follows(thread, write) || (write & kind) == update) && ((near & kind) == update || !near) &&
            ((far & kind) == update || !far) &&
            join_others(thread, cell, near, far, thread->record | update | RECORD_BYTES, (uint16_t)code))
            return;
    }
    __warpcc_check_access(thread, address, code, base, 0, origin, CELL_BYTES);
}

/* Copies of whole words, as of a float4 or a struct */

QUICK bool are_words_in_view(const View *view, const char *start, WarpccAccess code, size_t size)
{
    return view_holds(view, start, code, CELL_BYTES) && size - 1 < view->limits[0] &&
           view_holds(view, start + size - CELL_BYTES, 0, CELL_BYTES);
}

QUICK WarpccAccess for_each_word(WarpccAccess code)
{
    return warpcc_access(access_site(code), access_view(code), CELL_BYTES);
}

QUICK bool reads_words(CheckedThread *thread, char *from, WarpccAccess code, size_t size)
{
    const View view = *view_of(thread, code);
    if (!are_words_in_view(&view, from, code, size))
        return false;
    for (char *word = from; word < from + size; word += CELL_BYTES)
        if (is_poison(word) || !(reads_quickly((ThreadHead *)thread, &view, word, (uint16_t)code, CELL_BYTES) ||
                                 settles_read(thread, word, for_each_word(code), CELL_BYTES)))
            return false;
    return true;
}

QUICK bool writes_words(CheckedThread *thread, const char *to, WarpccAccess code, size_t size)
{
    const View view = *view_of(thread, code);
    thread->last_write = access_site(code);
    if (!are_words_in_view(&view, to, code, size))
        return false;
    for (const char *word = to; word < to + size; word += CELL_BYTES)
        if (!add_write(thread, view_cell(&view, word, CELL_BYTES), thread->record | RECORD_WRITES | RECORD_BYTES,
                       (uint16_t)code))
            return false;
    return true;
}

void __warpcc_check_copy(CheckedThread *thread, char *to, WarpccAccess write_code, char *to_base, char *from,
                         WarpccAccess read_code, char *from_base, size_t size)
{
    if ((read_code && !reads_words(thread, from, read_code, size)) ||
        (write_code && !writes_words(thread, to, write_code, size)))
        copy_generally(thread, to, write_code, to_base, from, read_code, from_base, size);
}

/* Each stage jumps to the next with its arguments in place, so none saves registers for another's sake. */
#define STAGE __attribute__((noinline)) static
#define DEFINE_CHECKS(size)                                                                                            \
    STAGE WarpccOrigin read_generally##size(WARPCC_READ)                                                               \
    {                                                                                                                  \
        return __warpcc_check_access(thread, address, code, base, 0, 0, size);                                         \
    }                                                                                                                  \
    WarpccOrigin __warpcc_check_read##size(WARPCC_READ)                                                                \
    {                                                                                                                  \
        return settles_read(thread, address, code, size) ? 0 : read_generally##size(thread, address, code, base);      \
    }                                                                                                                  \
    STAGE void write_generally##size(WARPCC_WRITE)                                                                     \
    {                                                                                                                  \
        __warpcc_check_access(thread, address, code, base, value, origin, size);                                       \
    }                                                                                                                  \
    void __warpcc_check_write##size(WARPCC_WRITE)                                                                      \
    {                                                                                                                  \
        if (origin || !settles_write(thread, address, code, size))                                                     \
            write_generally##size(thread, address, code, base, value, origin);                                         \
    }
WARPCC_CHECKED_SIZES(DEFINE_CHECKS)
