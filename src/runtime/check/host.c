/* host.c: the checks of host code's accesses. Nearly all are to the host's own memory, and end at the first test. */
#include "runtime/check/findings.h"
#include "runtime/check/races.h"
#include "runtime/schedule/scheduler.h"

enum { REMEMBERED_SPANS = 4 };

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
static void use_flag(const Site *site, Region *region, const char *address)
{
    if (site_has(site, WARPCC_SITE_READS)) {
        horizon = releases_now();
        races_observe(region_cell(region, address), 0);
    }
    if (site_has(site, WARPCC_SITE_WRITES))
        order_release_host();
}

__attribute__((noinline)) static void check_in_region(const WarpccCheckTable *table, uint32_t site_number,
                                                      char *address, size_t size, Region *region)
{
    bool is_hosts = region->kind == REGION_MANAGED || region->kind == REGION_PINNED;
    /* A host function has its place in a stream, and kernels may call host code under -deviceemu. */
    if (region->kind == REGION_LITERAL || (is_hosts && !region->freed && order_host_is_alone) ||
        (is_hosts && scheduler_stands_aside()) || (this_runner && this_runner->task))
        return;
    const Site *site = &sites_of(table)[site_number];
    if (!is_hosts || region->freed) {
        found_host_access(site, region, address - region->start, size);
    } else if (site_has(site, WARPCC_SITE_VOLATILE | WARPCC_SITE_ATOMIC)) {
        use_flag(site, region, address);
    } else {
        Operation *operation = present_operation();
        races_check(&(Access){operation, NULL, operation->first | races_kind_of(site), operation->settled, horizon,
                              &present.ordered_operation, site, sites_host_number(site), region, address,
                              least(size, (size_t)(region->start + region->size - address))});
    }
}

__attribute__((noinline)) static void look_up(const WarpccCheckTable *table, uint32_t site, char *address, size_t size)
{
    uint64_t version = regions_version;
    if (recent.regions_version != version)
        for (int i = 0; i < REMEMBERED_SPANS; i++)
            recent.lookups[i] = (Lookup){0};
    recent.regions_version = version;
    Lookup *lookup = &recent.lookups[recent.lookup_count++ % REMEMBERED_SPANS];
    lookup->region = regions_find(address, &lookup->span);
    if (lookup->region && size)
        check_in_region(table, site, address, size, lookup->region);
}

void __warpcc_check_host(const WarpccCheckTable *table, uint32_t site, char *address, size_t size)
{
    if (recent.regions_version == atomic_load_explicit(&regions_version, memory_order_relaxed)) {
        for (const Lookup *lookup = recent.lookups; lookup < recent.lookups + REMEMBERED_SPANS; lookup++) {
            if ((uintptr_t)address - lookup->span.start >= lookup->span.size)
                continue;
            if (lookup->region && size)
                check_in_region(table, site, address, size, lookup->region);
            return;
        }
    }
    look_up(table, site, address, size);
}

void __warpcc_check_room(const WarpccCheckTable *table, uint32_t site, size_t room, size_t size)
{
    if (size > room)
        found_small_host_buffer(&sites_of(table)[site], room, size);
}
