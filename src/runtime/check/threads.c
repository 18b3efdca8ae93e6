#include "runtime/check/threads.h"

#include "runtime/check/check.h"
#include "runtime/check/findings.h"
#include "runtime/check/poison.h"

#include <stdlib.h>

static _Thread_local CheckedBlock *this_block;

static uint32_t next_clock(uint32_t clock) { return clock + (clock < LAST_CLOCK); }

static void set_clock(CheckedThread *thread, uint32_t clock)
{
    thread->record = (thread->record & ~RECORD_CLOCK) | (Record)clock << CLOCK_SHIFT;
}

static uint32_t lane_of(const CheckedThread *thread) { return thread_rank(thread) % WARPCC_WARP_SIZE; }

static uint32_t warp_count(const CheckedBlock *block)
{
    return (block_threads(block->place) - 1) / WARPCC_WARP_SIZE + 1;
}

static void raise_floor(CheckedBlock *block, uint32_t floor)
{
    block->floor = floor;
    block->passed = ((Record)floor + 1) << CLOCK_SHIFT;
    block->settled_in_shared = most(block->settled, block->first + block->passed);
    for (CheckedWarp *warp = block->warps; warp < block->warps + warp_count(block); warp++) {
        warp->clock = next_clock(floor);
        warp->floor = floor;
        warp->meeting = 0;
        warp->has_groups = warp->has_fenced[SCOPE_BLOCK] = warp->has_fenced[SCOPE_DEVICE] = false;
    }
}

bool thread_follows(const CheckedThread *thread, Record access)
{
    const CheckedWarp *warp = thread_warp(thread);
    uint32_t clock = record_clock(access);
    if (thread_surely_follows(thread, access))
        return true;
    if (records_share(access, thread->record, RECORD_WARP) &&
        (clock <= warp->floor ||
         (warp->has_groups && clock <= warp->known[lane_of(thread)][record_rank(access) % WARPCC_WARP_SIZE])))
        return true;
    return releases_cover(thread->block->releases, access, thread->horizon);
}

/* Starting */

static void destroy_block(void)
{
    operation_release(this_block->operation);
    releases_destroy(this_block->releases);
    os_unmap(this_block->shared_cells.start, this_block->shared_cells.size);
    for (int i = 0; i < MAX_WARPS; i++)
        free(this_block->warps[i].known);
    free(this_block->shared);
    free(this_block);
    this_block = NULL;
}

static void add_shared(CheckedBlock *block, Region region)
{
    region.cells = (Cell *)block->shared_cells.start + (region.start - block->place->shared) / CELL_BYTES;
    region.is_poisoned = true;
    if (block->shared_count == block->shared_capacity) {
        block->shared_capacity = 2 * block->shared_capacity + 8;
        Region *larger = check_allocate(block->shared_capacity * sizeof region);
        if (block->shared)
            memcpy(larger, block->shared, block->shared_count * sizeof region);
        free(block->shared);
        block->shared = larger;
    }
    block->shared[block->shared_count++] = region;
}

static void clear_shared(Region *region)
{
    if (!region->size)
        return;
    char *first = word_of(region->start);
    memset(region->cells, 0, region_cell_count(region) * sizeof(Cell));
    poison_fill(first, region_cell_count(region) * CELL_BYTES);
}

static void begin_launch(CheckedBlock *block, const WarpccCheckTable *table, Operation *operation)
{
    const WarpccBlock *place = block->place = &this_runner->block;
    operation_release(block->operation);
    operation->holders++;
    block->operation = operation;
    block->sites = sites_of(table);
    if (!block->is_guest)
        operation->sites = block->sites;
    block->ordered_operation = (RecordRange){0};
    block->recent = NULL;
    block->outputs.were_named = block->outputs.are_known = false;
    block->tag = (uint8_t)(operation->serial % UINT8_MAX + 1);
    memset(block->views, 0, block->view_count * sizeof *block->views);
    memset((void *)block->viewed, 0, block->view_count * sizeof *block->viewed);
    block->view_count = 0;

    size_t bytes = (size_t)(place->dynamic_shared - place->shared) + place->dynamic_shared_bytes;
    if (!mapping_reserve(&block->shared_cells, (bytes / CELL_BYTES + 1) * sizeof(Cell), OS_MEMORY_SPARSE))
        check_out_of_memory();
    block->shared_count = 0;
    add_shared(block, (Region){place->dynamic_shared, place->dynamic_shared_bytes, REGION_DYNAMIC_SHARED});
}

static void begin_block(const WarpccCheckTable *table, bool is_guest)
{
    if (!this_block) {
        this_block = check_allocate(sizeof *this_block);
        this_block->exit_hook.run = destroy_block;
        os_on_thread_exit(&this_block->exit_hook);
    }
    CheckedBlock *block = this_block;
    Operation *operation = this_runner->task->operation;
    block->is_guest = is_guest;
    if (operation != block->operation)
        begin_launch(block, table, operation);

    /* Should numbers run out, the rest of a grid is not checked for races. */
    uint64_t number = block_number(block->place);
    bool has_number = !is_guest && number < (operation->end - operation->first) >> BLOCK_SHIFT;
    block->first = has_number ? operation->first + (number << BLOCK_SHIFT) : 0;
    block->settled = has_number ? operation->settled : UINT64_MAX;
    block->horizon = 0;
    memset(&block->barrier, 0, sizeof block->barrier);
    block->barrier.has_failed = is_guest;
    memset(block->has_fenced, 0, sizeof block->has_fenced);
    memset(block->fenced_floor, 0, sizeof block->fenced_floor);
    releases_destroy(block->releases);
    block->releases = NULL;
    raise_floor(block, 0);
    for (uint32_t i = 0; i < block->shared_count; i++)
        clear_shared(&block->shared[i]);
}

/* Threads that run one after another take turns in one place. */
static CheckedThread *thread_of(CheckedBlock *block, uint32_t rank)
{
    return &block->threads[this_runner->uses_fibers || block->is_guest ? rank : 0];
}

static CheckedThread *begin_thread(CheckedBlock *block, uint32_t rank)
{
    CheckedThread *thread = thread_of(block, rank);
    memset(thread, 0, offsetof(CheckedThread, meeting));
    thread->record = block->first | (Record)1 << CLOCK_SHIFT | (Record)rank << RANK_SHIFT;
    thread->views = block->views;
    thread->tag = block->tag;
    thread->block = block;
    return thread;
}

CheckedThread *__warpcc_check_enter(const WarpccCheckTable *table)
{
    if (this_thread->rank == 0)
        begin_block(table, false);
    return begin_thread(this_block, this_thread->rank);
}

void __warpcc_check_shared(CheckedThread *thread, uint32_t site, void *address)
{
    CheckedBlock *block = thread->block;
    for (uint32_t i = 1; i < block->shared_count; i++)
        if (block->shared[i].start == address)
            return;
    add_shared(block, (Region){address, block->sites[site].facts.bytes, REGION_SHARED, &block->sites[site]});
    clear_shared(&block->shared[block->shared_count - 1]);
}

CheckedThread *__warpcc_check_thread(const WarpccCheckTable *table)
{
    if (!this_block || this_block->operation != this_runner->task->operation) {
        begin_block(table, true);
        for (uint32_t rank = 0; rank < block_threads(this_block->place); rank++)
            begin_thread(this_block, rank);
    }
    return thread_of(this_block, this_thread->rank);
}

void __warpcc_check_heap(CheckedThread *thread, uint32_t site)
{
    heap_site = site ? &thread->block->sites[site] : NULL;
}

/* Barriers */

/* For a thread that has ended without coming to `site`: the write with which it went on working, if it did. */
static const Site *work_after_skipping(const CheckedThread *thread, const Site *site)
{
    const Site *write = &thread->block->sites[thread->last_write];
    return site->facts.bit & (write->facts.past | (write->facts.beside & ~thread->met)) ? write : NULL;
}

void __warpcc_check_work(CheckedThread *thread, uint32_t site)
{
    thread->last_write = site;
    thread->odd_trips ^= thread->block->sites[site].facts.bit;
}

/* One line is two barriers if its function is called from two places. */
static bool are_two_barriers(const Site *a, const Site *b)
{
    if (site_has(a, WARPCC_SITE_IN_LIBRARY) && site_has(b, WARPCC_SITE_IN_LIBRARY))
        return false;
    return a->line_key != b->line_key || (a->facts.bit && b->facts.bit && a->facts.bit != b->facts.bit);
}

/* A loop that waits for a flag may have been merged with the one around it. */
static bool are_on_two_trips(const CheckedThread *a, const CheckedThread *b, const Site *barrier)
{
    return (a->odd_trips ^ b->odd_trips) & barrier->facts.bit &&
           !(a->block->operation->work.launch.kernel->flags & WARPCC_KERNEL_WAITS);
}

void __warpcc_check_arrive(CheckedThread *thread, uint32_t site_number)
{
    CheckedBlock *block = thread->block;
    const Site *site = &block->sites[site_number], *first = block->barrier.site;
    thread->barriers++;
    thread->met |= site->facts.bit;
    block->barrier.horizon = most(block->barrier.horizon, thread->horizon);
    block->barrier.repeated |= thread->repeated;
    if (!block->barrier.arrivals++) {
        block->barrier.site = site;
        block->barrier.first = thread;
    } else if (site != first && are_two_barriers(site, first) && !block->barrier.has_failed) {
        found_two_barriers(block->barrier.first, first, thread, site);
        block->barrier.has_failed = true;
    } else if (are_on_two_trips(block->barrier.first, thread, site) && !block->barrier.has_failed) {
        found_two_trips(block->barrier.first, thread, site);
        block->barrier.has_failed = true;
    }
}

static void look_for_skippers(CheckedBlock *block)
{
    for (uint32_t rank = 0; rank < block_threads(block->place) && !block->barrier.has_failed; rank++) {
        const CheckedThread *thread = &block->threads[rank];
        const Site *write =
            thread->barriers == block->barrier.passed ? work_after_skipping(thread, block->barrier.site) : NULL;
        if (write) {
            found_skipped_barrier(block->barrier.first, block->barrier.site, thread, write);
            block->barrier.has_failed = true;
        }
    }
}

/* Done by the first thread to go on. */
static void open_barrier(CheckedBlock *block)
{
    if (block->barrier.arrivals < block_threads(block->place))
        look_for_skippers(block);
    uint32_t floor = 0;
    for (uint32_t i = 0; i < warp_count(block); i++)
        floor = (uint32_t)most(floor, block->warps[i].clock);
    /* The races that follow a broken barrier have the same cause. */
    raise_floor(block, block->barrier.has_failed ? LAST_CLOCK : floor);
    for (Scope scope = 0; scope < SCOPE_COUNT; scope++)
        if (block->has_fenced[scope])
            block->fenced_floor[scope] = block->floor;
    memset(block->has_fenced, 0, sizeof block->has_fenced);
    block->horizon = block->barrier.horizon;
    block->repeated = block->barrier.repeated;
    block->barrier.arrivals = 0;
    block->barrier.passed++;
}

void __warpcc_check_resume(CheckedThread *thread)
{
    CheckedBlock *block = thread->block;
    if (thread->barriers > block->barrier.passed)
        open_barrier(block);
    set_clock(thread, next_clock(block->floor));
    thread->has_met = false;
    thread->odd_trips = 0;
    thread->repeated = block->repeated;
    thread_raise_horizon(thread, block->horizon);
    thread->last_write = 0;
}

/* Warp operations */

void __warpcc_check_meet(CheckedThread *thread, uint32_t site_number, uint32_t mask, uint32_t source,
                         WarpccOrigin origin)
{
    const Site *site = &thread->block->sites[site_number];
    uint32_t own = 1U << lane_of(thread);
    if (!(mask & own))
        found_lane_not_in_mask(thread, site, mask);
    thread->met |= site->facts.bit;
    thread->meeting.site = site;
    thread->meeting.mask = mask | own;
    thread->meeting.source = source;
    thread->meeting.result = thread->meeting.origin = origin;
    thread_warp(thread)->meeting |= own;
}

static uint32_t lanes_that_exist(const CheckedThread *lanes)
{
    uint32_t count = block_threads(lanes->block->place) - thread_rank(lanes);
    return count >= WARPCC_WARP_SIZE ? UINT32_MAX : (1U << count) - 1;
}

static void check_masks(const CheckedThread *thread, const CheckedThread *lanes, uint32_t group)
{
    uint32_t present = thread_warp(thread)->meeting;
    FOR_LANES (lane, group)
        if ((lanes[lane].meeting.mask & present) != group)
            found_two_masks(thread, &lanes[lane]);
    uint32_t absent = thread->meeting.mask & lanes_that_exist(lanes) & ~group;
    FOR_LANES (lane, absent) {
        const CheckedThread *other = &lanes[lane];
        const Site *write = work_after_skipping(other, thread->meeting.site);
        if (write)
            found_absent_lane(thread, other, write);
    }
}

static void pass_origins(CheckedThread *lanes, uint32_t group)
{
    FOR_LANES (lane, group) {
        CheckedThread *thread = &lanes[lane];
        const Site *site = thread->meeting.site;
        uint32_t source = thread->meeting.source;
        if (!site_has(site, WARPCC_SITE_SHUFFLES))
            continue;
        if (group >> source & 1) {
            thread->meeting.result = lanes[source].meeting.origin;
        } else if (!site_has(site, WARPCC_SITE_IN_LIBRARY)) {
            thread->meeting.result = (WarpccOrigin)(site - thread->block->sites);
            *witness_of(thread, thread->meeting.result) =
                (Witness){site, thread->record, .mask = thread->meeting.mask, .source = source};
        }
    }
}

static void share_knowledge(CheckedWarp *warp, uint32_t group)
{
    uint32_t known[WARPCC_WARP_SIZE] = {0};
    if (!warp->known)
        warp->known = check_allocate(WARPCC_WARP_SIZE * sizeof known);
    if (!warp->has_groups)
        memset(warp->known, 0, WARPCC_WARP_SIZE * sizeof known);
    warp->has_groups = true;
    FOR_LANES (lane, group)
        for (int other = 0; other < WARPCC_WARP_SIZE; other++)
            known[other] = known[other] > warp->known[lane][other] ? known[other] : warp->known[lane][other];
    FOR_LANES (lane, group)
        known[lane] = warp->clock;
    FOR_LANES (lane, group)
        memcpy(warp->known[lane], known, sizeof known);
}

/* Done by the first lane to go on. The lanes of its mask that are not in a warp operation have ended. */
static void hold_meeting(CheckedThread *thread)
{
    CheckedWarp *warp = thread_warp(thread);
    CheckedThread *lanes = thread - lane_of(thread);
    uint32_t group = thread->meeting.mask & warp->meeting;
    check_masks(thread, lanes, group);
    pass_origins(lanes, group);
    if (lanes_that_exist(lanes) & ~thread->meeting.mask)
        share_knowledge(warp, group);
    else
        warp->floor = warp->clock;
    warp->clock = next_clock(warp->clock);
    warp->meeting &= ~group;

    uint64_t horizon = 0;
    FOR_LANES (lane, group)
        horizon = most(horizon, lanes[lane].horizon);
    FOR_LANES (lane, group) {
        thread_raise_horizon(&lanes[lane], horizon);
        lanes[lane].has_met = true;
        set_clock(&lanes[lane], warp->clock);
    }
}

WarpccOrigin __warpcc_check_part(CheckedThread *thread)
{
    if (thread_warp(thread)->meeting >> lane_of(thread) & 1)
        hold_meeting(thread);
    return thread->meeting.result;
}

void check_stopped(void)
{
    CheckedBlock *block = this_block;
    const Deadlock *deadlock = &this_runner->deadlock;
    if (!block || block->operation != this_runner->task->operation)
        return;
    if (heap_site)
        found_bad_heap_free(thread_of(block, this_thread->rank), heap_site);
    heap_site = NULL;
    for (const WaitPlace *place = deadlock->places; place < deadlock->places + deadlock->place_count; place++)
        if (place->kind == WAIT_IN_WARP_OPERATION)
            found_stuck_warp(&block->threads[place->first_rank]);
        else if (place->kind == WAIT_IN_SPIN)
            found_endless_spin(place->where);
}

/* Fences */

void __warpcc_check_fence(CheckedThread *thread, uint32_t is_for_block)
{
    CheckedBlock *block = thread->block;
    CheckedWarp *warp = thread_warp(thread);
    for (Scope scope = 0; scope <= (is_for_block ? SCOPE_BLOCK : SCOPE_DEVICE); scope++) {
        thread->fenced[scope] = (Coverage){block->floor, .thread = record_clock(thread->record)};
        block->has_fenced[scope] = warp->has_fenced[scope] = true;
    }
    warp->clock = next_clock(warp->clock);
    set_clock(thread, warp->clock);
}

/* Programs put the fence on either side of the barrier that gathers their writes, and in any of the threads. */
static Coverage coverage_of(const CheckedThread *thread, Scope scope)
{
    const CheckedWarp *warp = thread_warp(thread);
    Coverage coverage = thread->fenced[scope];
    coverage.block = (uint32_t)most(coverage.block, thread->block->fenced_floor[scope]);
    if (!warp->has_fenced[scope])
        return coverage;
    coverage.warp = warp->floor;
    for (int lane = 0; warp->has_groups && lane < WARPCC_WARP_SIZE; lane++)
        coverage.warp = (uint32_t)most(coverage.warp, warp->known[lane_of(thread)][lane]);
    return coverage;
}

void __warpcc_check_signal(CheckedThread *thread, const char *flag, size_t size)
{
    CheckedBlock *block = thread->block;
    uint64_t moment = thread->horizon;
    for (Scope scope = 0; scope < SCOPE_COUNT && block->first; scope++) {
        Coverage coverage = coverage_of(thread, scope);
        if (!coverage.block && !coverage.warp && !coverage.thread)
            continue;
        _Atomic(Releases *) *releases =
            scope == SCOPE_BLOCK ? &block->releases : operation_releases(block->operation, block->first);
        moment = most(moment, releases_add(releases, thread_rank(thread), coverage));
    }
    releases_publish(flag, size, moment);
}

/* Other work may have set the flag unseen. */
void __warpcc_check_observe(CheckedThread *thread, const char *flag, size_t size)
{
    bool is_alone = operation_is_alone(thread->block->operation);
    thread_raise_horizon(thread, most(thread->horizon, is_alone ? releases_published(flag, size) : releases_now()));
    if (thread->last_polled)
        races_observe(thread->last_polled, thread->record);
    thread->last_polled = NULL;
}

/* A block that is slow to see the grid's barrier open must not learn what faster ones have done since. */
void __warpcc_check_signal_grid(CheckedThread *thread, const char *flag, size_t size)
{
    Operation *operation = thread->block->operation;
    WarpccDim grid = thread->block->place->grid;
    __warpcc_check_signal(thread, flag, size);
    if (++operation->grid_arrivals % ((uint64_t)grid.x * grid.y * grid.z) == 0)
        operation->grid_horizon = releases_now();
}

void __warpcc_check_observe_grid(CheckedThread *thread, const char *flag, size_t size)
{
    (void)flag;
    (void)size;
    thread_raise_horizon(thread, most(thread->horizon, thread->block->operation->grid_horizon));
}
