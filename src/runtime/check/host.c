/* host.c: the checks of host code's accesses. Nearly all are to the host's own memory, and end at the first test. */
#include "runtime/check/check.h"
#include "runtime/check/findings.h"
#include "runtime/check/races.h"
#include "runtime/schedule/scheduler.h"

/* The margin after an allocation belongs to nothing else, and counts as its own. */
enum { REMEMBERED_SPANS = 4, MARGIN_BYTES = 128 };

typedef struct {
    Span span;
    Region *region; /* NULL for a gap */
} Lookup;

static _Thread_local struct {
    Lookup lookups[REMEMBERED_SPANS];
    unsigned lookup_count;
    uint64_t regions_version;
} recent;

static _Thread_local struct {
    Operation *operation;
    uint64_t version;
    RecordRange ordered_operation;
    OsExitHook exit_hook;
} present;

static _Atomic uint64_t horizon;

static void end_thread(void)
{
    operation_release(present.operation);
    present.operation = NULL;
}

static Operation *present_operation(void)
{
    uint64_t version = order_host_version;
    if (!present.operation) {
        present.exit_hook.run = end_thread;
        os_on_thread_exit(&present.exit_hook);
    } else if (present.version == version) {
        return present.operation;
    }
    operation_release(present.operation);
    present.version = version;
    present.ordered_operation = (RecordRange){0};
    return present.operation = order_start_host();
}

/* A flag needs no wait, and tells of what was released before it. */
static void use_flag(const Site *site, Region *region, const char *address, size_t size)
{
    if (site_has(site, WARPCC_SITE_READS)) {
        horizon = releases_now();
        races_observe(region_cell(region, address), 0);
    }
    if (site_has(site, WARPCC_SITE_WRITES)) {
        order_release_host();
        releases_publish(address, size, releases_now());
    }
}

__attribute__((noinline)) static void check_in_region(const WarpccCheckTable *table, uint32_t site_number,
                                                      char *address, size_t size, Region *region)
{
    bool is_hosts = region->kind == REGION_MANAGED || region->kind == REGION_PINNED;
    if (is_hosts && !region_is_allocated(region)) /* It may be a part of the host's own array. */
        size = least(size, (size_t)(region->start + region->size - address));
    bool is_inside = region_holds(region, address, size);
    /* A host function has its place in a stream, and kernels may call host code under -deviceemu. */
    if (region->kind == REGION_LITERAL || (is_hosts && is_inside && !region->freed && order_host_is_alone) ||
        (is_hosts && scheduler_stands_aside()) || (this_runner && this_runner->task))
        return;
    const Site *site = &sites_of(table)[site_number];
    const Site *place = site_has(site, WARPCC_SITE_IN_LIBRARY) && calling_site ? calling_site : site;
    if (!is_hosts || region->freed) {
        found_host_access(place, site, region, address - region->start, size);
    } else if (!is_inside) {
        found_host_overrun(place, site, region, address - region->start, size);
    } else if (site_has(site, WARPCC_SITE_VOLATILE | WARPCC_SITE_ATOMIC)) {
        use_flag(site, region, address, size);
    } else {
        Operation *operation = present_operation();
        races_check(&(Access){operation, NULL, operation->first | races_kind_of(site), operation->settled, horizon,
                              &present.ordered_operation, place, sites_host_number(place), region, address, size});
    }
}

__attribute__((noinline)) static Region *look_up(const void *address)
{
    uint64_t version = regions_version;
    if (recent.regions_version != version)
        for (int i = 0; i < REMEMBERED_SPANS; i++)
            recent.lookups[i] = (Lookup){0};
    recent.regions_version = version;
    Lookup *lookup = &recent.lookups[recent.lookup_count++ % REMEMBERED_SPANS];
    Span *span = &lookup->span;
    lookup->region = regions_find(address, span);
    Region *before = lookup->region ? NULL : regions_find((const char *)span->start - 1, NULL);
    if (before && region_is_allocated(before) && span->size > MARGIN_BYTES) {
        lookup->region = (uintptr_t)address - span->start < MARGIN_BYTES ? before : NULL;
        *span = lookup->region ? (Span){span->start, MARGIN_BYTES}
                               : (Span){span->start + MARGIN_BYTES, span->size - MARGIN_BYTES};
    }
    return lookup->region;
}

static inline Region *region_at(const void *address)
{
    if (recent.regions_version == atomic_load_explicit(&regions_version, memory_order_relaxed))
        for (const Lookup *lookup = recent.lookups; lookup < recent.lookups + REMEMBERED_SPANS; lookup++)
            if ((uintptr_t)address - lookup->span.start < lookup->span.size)
                return lookup->region;
    return look_up(address);
}

void __warpcc_check_host(const WarpccCheckTable *table, uint32_t site, char *address, size_t size)
{
    Region *region = region_at(address);
    if (region && size && is_checking)
        check_in_region(table, site, address, size, region);
}

void __warpcc_check_room(const WarpccCheckTable *table, uint32_t site, size_t room, size_t size)
{
    if (size > room)
        found_small_host_buffer(&sites_of(table)[site], room, size);
}

void __warpcc_check_stand_in(const WarpccCheckTable *table, uint32_t site) { found_stand_in(&sites_of(table)[site]); }

/* Blocks of the heap. Any code may free them, so an entry is only a hint until the heap confirms it. */

static _Atomic size_t *block_entry(const void *start)
{
    enum { BITS = 12 };
    static _Atomic size_t entries[1 << BITS][2];
    return entries[hash_of_word(start, BITS)];
}

void __warpcc_check_allocated(const void *start, size_t size)
{
    atomic_store_explicit(&block_entry(start)[0], (uintptr_t)start, memory_order_relaxed);
    atomic_store_explicit(&block_entry(start)[1], size, memory_order_relaxed);
}

void __warpcc_check_block(const WarpccCheckTable *table, uint32_t site, const void *start, size_t size)
{
    size_t room = block_entry(start)[1];
    if (!start || block_entry(start)[0] != (uintptr_t)start || size <= room || regions_find(start, NULL))
        return;
    /* Another block of nearly this size may have taken its place, which among small ones is likely. */
    size_t usable = os_block_bytes(start), most_slack = 32 + least(room / 32, 16 * KIB);
    if (usable - room < most_slack && (size > usable || room >= 256))
        found_small_host_buffer(&sites_of(table)[site], room, size);
}

void __warpcc_check_free(const WarpccCheckTable *table, uint32_t site, const void *start)
{
    const Region *region = region_at(start);
    if (region && region_is_allocated(region))
        found_wrong_free(&sites_of(table)[site], region);
}
