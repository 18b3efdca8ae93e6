#include "runtime/check/words.h"

#include <string.h>

/* The names of templates can fill a screen. */
enum { LONGEST_KERNEL_NAME = 100 };

static const char *const region_words[] = {
    [REGION_DEVICE] = "device allocation",
    [REGION_MANAGED] = "managed allocation",
    [REGION_PINNED] = "pinned allocation",
    [REGION_HEAP] = "heap allocation",
    [REGION_VARIABLE] = "device",
    [REGION_CONSTANT] = "constant",
    [REGION_LITERAL] = "constant",
    [REGION_SHARED] = "shared",
    [REGION_LOCAL] = "local",
};

Text words_for_actor(const Operation *operation, Record record)
{
    if (operation->work.kind == WORK_TRANSFER)
        return text_of(operation->work.transfer.from.start ? "a copy" : "a fill");
    if (operation->work.kind != WORK_LAUNCH)
        return text_of("the host");
    const Launch *launch = &operation->work.launch;
    const char *name = launch->kernel->source_name;
    bool is_long = strlen(name) > LONGEST_KERNEL_NAME;
    WarpccDim thread = position_of(record_rank(record), launch->size);
    WarpccDim block = position_of(operation_made(operation, record) ? (record - operation->first) >> BLOCK_SHIFT
                                                                    : block_number(&this_runner->block),
                                  launch->grid);
    return text_of("thread (%u,%u,%u) of block (%u,%u,%u) in kernel '%.*s%s'", thread.x, thread.y, thread.z, block.x,
                   block.y, block.z, is_long ? (int)least(strcspn(name, "<"), LONGEST_KERNEL_NAME) : TEXT_BYTES, name,
                   is_long ? "<...>" : "");
}

Text words_for_thread(const CheckedThread *thread) { return words_for_actor(thread->block->operation, thread->record); }

static bool is_allocation(const Region *region) { return region->kind <= REGION_HEAP; }

static bool is_array(const Site *variable) { return variable->facts.element_bytes < variable->facts.bytes; }

Text words_for_region(const Region *region, const Site *site)
{
    if (region->kind == REGION_DYNAMIC_SHARED)
        return text_of("the dynamic shared memory");
    const Site *named = region->created && *region->created->name ? region->created : site ? site->variable : NULL;
    /* A helper that allocates knows all its allocations by one name. */
    if (is_allocation(region) && site && site->variable && !site_has(site, WARPCC_SITE_IN_LIBRARY))
        named = site->variable;
    const char *noun = is_allocation(region) ? "" : named && is_array(named) ? " array" : " variable";
    if (!named || !*named->name)
        return text_of("a %s%s", region_words[region->kind], noun);
    return text_of("%s%s '%s'", region_words[region->kind], noun, named->name);
}

size_t words_element_bytes(const Region *region, ptrdiff_t offset, size_t size)
{
    const Site *variable = region->created;
    if (!is_allocation(region) && variable && variable->facts.element_bytes >= size)
        return is_array(variable) ? variable->facts.element_bytes : 0;
    return offset % (ptrdiff_t)size == 0 && region->size % size == 0 ? size : 0;
}

Text words_for_part(const Region *region, ptrdiff_t offset, size_t size)
{
    ptrdiff_t element = (ptrdiff_t)words_element_bytes(region, offset, size);
    if (element)
        return text_of("element %td", (offset < 0 ? offset - element + 1 : offset) / element);
    if (offset == 0 && size == region->size)
        return text_of("it");
    return text_of("bytes %td to %td", offset, offset + (ptrdiff_t)size - 1);
}

void words_note_region(Report *report, const Region *region)
{
    const Site *site = region->created;
    if (region->kind == REGION_DYNAMIC_SHARED)
        report_say(report, this_runner->task->operation->call, "the launch gives each block %zu bytes", region->size);
    else if (is_allocation(region) && site)
        report_say(report, site, "its %zu byte%s were allocated here", region->size, plural(region->size));
    else if (site && is_array(site))
        report_say(report, site, "'%s' has %u elements", site->name, site->facts.bytes / site->facts.element_bytes);
    else
        report_say(report, site, "it has %zu byte%s", region->size, plural(region->size));
}

void words_note_launch(Report *report, const Operation *operation)
{
    if (site_has(report->remarks[0].site, WARPCC_SITE_IN_LIBRARY) && operation->call && operation->call->file)
        report_say(report, operation->call, "the kernel was launched by this call");
}
