#include "runtime/check/bounds.h"

#include "runtime/check/findings.h"

/* An access so near a region is an overrun of it. */
#define NEAR_BYTES (64 * KIB)

static bool is_in_arena(const CheckedBlock *block, const char *address)
{
    const WarpccBlock *place = block->place;
    return lies_in(address, place->shared,
                   (size_t)(place->dynamic_shared - place->shared) + place->dynamic_shared_bytes);
}

static size_t distance(const Region *region, const char *address)
{
    uintptr_t at = (uintptr_t)address, start = (uintptr_t)region->start;
    return at < start ? start - at : at - start < region->size ? 0 : at - start - region->size + 1;
}

static Region *find(CheckedBlock *block, const char *address)
{
    if (block->recent && !block->recent->freed && region_holds(block->recent, address, 1))
        return block->recent;
    for (uint32_t i = 0; i < block->shared_count; i++)
        if (region_holds(&block->shared[i], address, 1) || address == block->shared[i].start)
            return &block->shared[i];
    return is_in_arena(block, address) ? NULL : (block->recent = regions_find(address, NULL));
}

static Region *nearer(Region *a, Region *b, const char *address)
{
    return !a || (b && distance(b, address) < distance(a, address)) ? b : a;
}

static Region *find_near(CheckedBlock *block, const char *address)
{
    Span gap;
    Region *nearest = regions_find(address, &gap);
    nearest = nearer(nearest, regions_find((char *)gap.start - 1, NULL), address);
    nearest = nearer(nearest, regions_find((char *)gap.start + gap.size, NULL), address);
    /* The others lie among the host's own memory. */
    if (nearest && nearest->kind > REGION_PINNED && distance(nearest, address) > 1)
        nearest = NULL;
    for (uint32_t i = 0; i < block->shared_count; i++)
        if (block->shared[i].size)
            nearest = nearer(nearest, &block->shared[i], address);
    return nearest && distance(nearest, address) <= NEAR_BYTES ? nearest : NULL;
}

/* Programs pass pointers that lie before or just after what they mean, so only one to a region's start is proof. */
static bool may_stray(const Site *site, const Region *home, const char *base, const Region *reached)
{
    bool is_named = site->variable && site->variable->facts.bytes;
    return !home || base != home->start || (!is_named && reached->start + reached->size == base);
}

static bool is_live(const CheckedBlock *block, const Region *region)
{
    return !region->freed || block->operation->serial <= region->freed_after;
}

static void fail(CheckedThread *thread, const Site *site, Region *region, char *address, size_t size)
{
    if (!region && this_runner->task->work.launch.kernel->flags & WARPCC_KERNEL_USES_HOST)
        return;
    if (!thread->is_misled) {
        if (!region)
            found_wild_pointer(thread, site, address, size);
        else if (is_live(thread->block, region))
            found_outside(thread, site, region, address - region->start, size);
        else
            found_freed(thread, site, region, address - region->start, size);
    }
    /* The other kinds of region have no margin that could take a stray write. */
    bool is_padded = region && (region->kind <= REGION_PINNED || region_is_shared(region));
    if (!region || distance(region, address) + size > NEAR_BYTES / 2 ||
        (!is_padded && site_has(site, WARPCC_SITE_WRITES) && !region_holds(region, address, size)))
        runner_fail(cudaErrorIllegalAddress, NULL);
}

void __warpcc_check_outputs(CheckedThread *thread, char *const *pointers, uint32_t count)
{
    CheckedBlock *block = thread->block;
    if (block->outputs.were_named)
        return;
    block->outputs.were_named = true;
    block->outputs.are_known = count <= MAX_OUTPUTS && order_is_one_stream();
    block->outputs.count = count;
    for (uint32_t i = 0; i < count && block->outputs.are_known; i++)
        block->outputs.are_known = (block->outputs.regions[i] = regions_find(pointers[i], NULL)) || !pointers[i];
}

static bool is_input(const CheckedBlock *block, const Region *region)
{
    if (!block->outputs.are_known || region->kind == REGION_MANAGED || region->kind == REGION_PINNED)
        return false;
    for (uint32_t i = 0; i < block->outputs.count; i++)
        if (block->outputs.regions[i] == region)
            return false;
    return true;
}

static void aim_view(CheckedBlock *block, uint8_t number, Region *region)
{
    uintptr_t start = (uintptr_t)region->start;
    View view = {start, (uintptr_t)region_cell(region, region->start) - start / CELL_BYTES * sizeof(Cell),
                 .settled = &block->settled_in_shared};
    if (!region_is_shared(region)) {
        view.tags = is_input(block, region) ? VIEW_OF_INPUT : (uintptr_t)region_tags(region) - start / CELL_BYTES;
        view.settled = &block->settled;
    }
    for (size_t i = 0, size = 1; i < sizeof view.limits / sizeof *view.limits && size <= region->size; i++, size *= 2)
        view.limits[i] = region->size - size + 1;
    block->views[number] = view;
    block->viewed[number] = region;
    block->view_count = (uint32_t)most(block->view_count, number + 1);
}

Region *bounds_locate(CheckedThread *thread, WarpccAccess access, char *base, char *address, size_t size)
{
    CheckedBlock *block = thread->block;
    const Site *site = site_of(thread, access);
    Region *region = block->viewed[access_view(access)];
    if (!region || !region_holds(region, address, size)) {
        if (block->is_guest || (runner_owns_stack(this_runner, base) && runner_owns_stack(this_runner, address)))
            return NULL;
        Region *home = find(block, base);
        if (home && !home->created && base == home->start && site->variable && site->variable->facts.bytes)
            home->created = site->variable;
        region = home && region_holds(home, address, 1) ? home : find(block, address);
        if (region != home && !(region && may_stray(site, home, base, region)))
            region = home;
        if (!region || !region_holds(region, address, size) || !is_live(block, region)) {
            fail(thread, site, region ? region : find_near(block, address), address, size);
            return NULL;
        }
        /* Only memory from a kernel's malloc can be freed while the kernel runs. */
        if (region->kind != REGION_HEAP)
            aim_view(block, access_view(access), region);
    }
    if (misalignment(address, access) && !thread->is_misled)
        found_misaligned(thread, site, region, address - region->start, size,
                         misalignment((char *)UINTPTR_MAX, access) + 1);
    return region;
}

void __warpcc_check_outside(CheckedThread *thread, uint32_t site_number, size_t offset, size_t size)
{
    const Site *site = &thread->block->sites[site_number], *variable = site->variable;
    RegionKind kind = site_has(variable, WARPCC_SITE_LOCAL) ? REGION_LOCAL : REGION_CONSTANT;
    Region region = {NULL, variable->facts.bytes, kind, variable};
    if (thread->is_misled)
        return;
    if (offset < region.size && size <= region.size - offset)
        found_misaligned(thread, site, &region, (ptrdiff_t)offset, size, size);
    else
        found_outside(thread, site, &region, (ptrdiff_t)offset, size);
    if (offset + NEAR_BYTES > region.size + 2 * NEAR_BYTES)
        runner_fail(cudaErrorIllegalAddress, NULL);
}

void __warpcc_check_index(CheckedThread *thread, uint32_t site, int64_t index, uint64_t count)
{
    if (!thread->is_misled)
        found_bad_index(thread, &thread->block->sites[site], index, count);
}
