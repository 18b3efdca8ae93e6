#include "runtime/check/check.h"
#include "runtime/check/findings.h"
#include "runtime/check/words.h"

/* An address below this is a null pointer with an offset. */
#define NULL_REACH (16 * MIB)

static void note_access(Report *report, const Operation *operation, Record record, const Site *site,
                        const Region *region, ptrdiff_t offset, size_t size)
{
    report_say(report, NULL, "%s %s %s", words_for_actor(operation, record).text,
               words_for_deed(site_has(site, WARPCC_SITE_WRITES)), words_for_part(region, offset, size).text);
    words_note_region(report, region);
    words_note_launch(report, operation);
}

/* Kernels */

void found_outside(const CheckedThread *thread, const Site *site, const Region *region, ptrdiff_t offset, size_t size)
{
    Report *report = report_begin(RULE_OUT_OF_BOUNDS, site);
    if (!report)
        return;
    report_say(report, site, "%s of %zu byte%s %s of %s", words_for_access(site), size, plural(size),
               offset < 0 ? "before the start" : "past the end", words_for_region(region, site).text);
    note_access(report, thread->block->operation, thread->record, site, region, offset, size);
    size_t element = words_element_bytes(region, offset, size);
    if (offset < 0)
        report_end(report, "keep the index from going below 0");
    else if (region->kind == REGION_DYNAMIC_SHARED)
        report_end(report, "ask for at least %zu bytes in the launch's third argument, or keep the index in range",
                   (size_t)offset + size);
    else if (element)
        report_end(report, "keep the index below %zu, or make room for more elements", region->size / element);
    else
        report_end(report, "keep the access within those %zu bytes, or make room for more", region->size);
}

void found_bad_index(const CheckedThread *thread, const Site *site, int64_t index, uint64_t count)
{
    Report *report = report_begin(RULE_OUT_OF_BOUNDS, site);
    if (!report)
        return;
    Text name = site->variable && *site->variable->name ? text_of(" of '%s'", site->variable->name) : text_of("%s", "");
    report_say(report, site, "%s %s of a row or field%s", words_for_access(site),
               index < 0 ? "before the start" : "past the end", name.text);
    report_say(report, NULL, "%s used index %lld, where there are %llu elements", words_for_thread(thread).text,
               (long long)index, (unsigned long long)count);
    report_end(report, "keep the index from 0 to %llu, or make room for more elements", (unsigned long long)count - 1);
}

static void end_with_free(Report *report, const Region *region)
{
    report_say(report, region->freed, "it was freed here");
    report_end(report, "free it only after its last use");
}

void found_freed(const CheckedThread *thread, const Site *site, const Region *region, ptrdiff_t offset, size_t size)
{
    Report *report = report_begin(RULE_USE_AFTER_FREE, site);
    if (!report)
        return;
    report_say(report, site, "use after free: %s of %zu byte%s in %s", words_for_access(site), size, plural(size),
               words_for_region(region, site).text);
    note_access(report, thread->block->operation, thread->record, site, region, offset, size);
    end_with_free(report, region);
}

void found_misaligned(const CheckedThread *thread, const Site *site, const Region *region, ptrdiff_t offset,
                      size_t size, size_t alignment)
{
    Report *report = report_begin(RULE_MISALIGNED, site);
    if (!report)
        return;
    report_say(report, site, "misaligned %s in %s: its type needs an address that is a multiple of %zu",
               words_for_access(site), words_for_region(region, site).text, alignment);
    report_say(report, NULL, "%s %s at byte %td", words_for_thread(thread).text,
               words_for_deed(site_has(site, WARPCC_SITE_WRITES)), offset);
    words_note_region(report, region);
    words_note_launch(report, thread->block->operation);
    report_end(report, "start the data at a multiple of %zu bytes, or access it through a narrower type",
               alignment > size ? alignment : size);
}

void found_wild_pointer(const CheckedThread *thread, const Site *site, const void *address, size_t size)
{
    Report *report = report_begin(RULE_HOST_POINTER, site);
    if (!report)
        return;
    bool is_null = (uintptr_t)address < NULL_REACH;
    Text name = site->variable && *site->variable->name ? text_of(" '%s'", site->variable->name) : text_of("%s", "");
    report_say(report, site, "%s of %zu byte%s through %s%s%s", words_for_access(site), size, plural(size),
               *name.text ? "" : "a ", is_null ? "null pointer" : "host pointer", name.text);
    report_say(report, NULL, "%s used %s", words_for_thread(thread).text,
               is_null ? "it, and the kernel was stopped"
                       : "an address in no device memory, and the kernel was stopped");
    const Site *launch = thread->block->operation->call;
    if (launch->file)
        report_say(report, launch, "the kernel was launched here");
    report_end(report, is_null ? "allocate the memory before the launch, and check that the allocation succeeded"
                               : "allocate it with cudaMalloc and copy the data there, or use cudaMallocManaged");
}

static void found_shuffle_from_nowhere(const CheckedThread *thread, const Site *site, const Witness *witness)
{
    Report *report = report_begin(RULE_WARP_MASK, site);
    if (!report)
        return;
    report_say(report, site, "a shuffle reads from a lane that does not take part, and its undefined result is used");
    if (witness)
        report_say(report, NULL, "%s read from lane %u, which %s mask 0x%08x",
                   words_for_actor(thread->block->operation, witness->record).text, witness->source,
                   witness->mask >> witness->source & 1 ? "has exited or does not exist, despite" : "is not in",
                   witness->mask);
    else
        report_say(report, NULL, "%s used it", words_for_thread(thread).text);
    report_end(report, "let the source lane reach the shuffle and name it in the mask, or ignore what comes from it");
}

void found_undefined(const CheckedThread *thread, WarpccOrigin origin)
{
    const Site *site = &thread->block->sites[origin];
    const Witness *witness = witness_of(thread, origin)->site == site ? witness_of(thread, origin) : NULL;
    if (site_has(site, WARPCC_SITE_SHUFFLES)) {
        found_shuffle_from_nowhere(thread, site, witness);
        return;
    }
    Report *report = report_begin(RULE_UNINITIALISED, site);
    if (!report)
        return;
    if (witness) {
        report_say(report, site, "%s of uninitialised memory in %s", words_for_access(site),
                   words_for_region(&witness->region, site).text);
        report_say(report, NULL, "%s read %s, which nothing had written",
                   words_for_actor(thread->block->operation, witness->record).text,
                   words_for_part(&witness->region, (ptrdiff_t)witness->offset, witness->size).text);
        words_note_region(report, &witness->region);
    } else {
        report_say(report, site, "%s of uninitialised memory", words_for_access(site));
        report_say(report, NULL, "%s used the value", words_for_thread(thread).text);
    }
    words_note_launch(report, thread->block->operation);
    report_end(report, witness && region_is_shared(&witness->region)
                           ? "shared memory starts undefined in each block: write it, then call __syncthreads()"
                           : "fresh memory is undefined: fill it first, with cudaMemset, a copy or a kernel");
}

void found_bad_heap_free(const CheckedThread *thread, const Site *site)
{
    Report *report = report_begin(RULE_BAD_FREE, site);
    if (!report)
        return;
    report_say(report, site, "free of a pointer that is not a live allocation of the device heap");
    report_say(report, NULL, "%s freed it, and the kernel was stopped", words_for_thread(thread).text);
    report_end(report, "free each result of malloc or new once, and nothing else");
}

/* The host */

void found_host_access(const Site *place, const Site *site, const Region *region, ptrdiff_t offset, size_t size)
{
    bool is_freed = region->freed && region->kind != REGION_DEVICE;
    Report *report = report_begin(is_freed ? RULE_USE_AFTER_FREE : RULE_DEVICE_POINTER, place);
    if (!report)
        return;
    report_say(report, place, "%shost %s of %zu byte%s in %s%s", is_freed ? "use after free: " : "",
               words_for_access(site), size, plural(size), words_for_region(region, NULL).text,
               is_freed ? "" : ", which only the device can reach");
    note_access(report, &(Operation){0}, 0, site, region, offset, size);
    if (is_freed)
        end_with_free(report, region);
    else
        report_end(report, "copy the data with cudaMemcpy, or allocate it with cudaMallocManaged");
}

void found_host_overrun(const Site *place, const Site *site, const Region *region, ptrdiff_t offset, size_t size)
{
    Report *report = report_begin(RULE_OUT_OF_BOUNDS, place);
    if (!report)
        return;
    report_say(report, place, "host %s of %zu byte%s past the end of %s", words_for_access(site), size, plural(size),
               words_for_region(region, NULL).text);
    note_access(report, &(Operation){0}, 0, site, region, offset, size);
    report_end(report, "keep the access within those %zu bytes, or make room for more", region->size);
}

void found_stand_in(const Site *site)
{
    Report *report = report_begin(RULE_DEVICE_POINTER, site);
    if (!report)
        return;
    report_say(report, site, "host %s of device variable '%s', which only the device can reach", words_for_access(site),
               site->name);
    report_end(report, "use cudaMemcpyToSymbol and cudaMemcpyFromSymbol, or declare it __managed__");
}

void check_bad_side(const void *start, size_t size, bool is_destination)
{
    const Site *site = sites_caller();
    const Region *region = regions_find(start, NULL);
    const char *side = is_destination ? "destination" : "source";
    Report *report = report_begin(region && region->freed ? RULE_USE_AFTER_FREE : RULE_BAD_COPY, site);
    if (!report)
        return;
    if (!region) {
        report_say(report, site, "the %s of this call should be device memory, but is %s", side,
                   start ? "a host pointer" : "a null pointer");
        report_end(report, "check the order of the arguments, which is destination first, and the direction");
    } else if (region->freed) {
        report_say(report, site, "use after free: the %s of this call is %s", side,
                   words_for_region(region, NULL).text);
        words_note_region(report, region);
        end_with_free(report, region);
    } else {
        size_t offset = (size_t)((const char *)start - region->start);
        report_say(report, site, "%s of %zu bytes runs past the end of %s", is_destination ? "write" : "read", size,
                   words_for_region(region, NULL).text);
        report_say(report, NULL, "the call starts at byte %zu of its %s; it fails, and does nothing", offset, side);
        words_note_region(report, region);
        report_end(report, "pass a size of at most %zu bytes, or make room for more", region->size - offset);
    }
}

void found_small_host_buffer(const Site *site, size_t room, size_t size)
{
    Report *report = report_begin(RULE_BAD_COPY, site);
    if (!report)
        return;
    Text buffer = *site->name ? text_of("host buffer '%s'", site->name) : text_of("a block of the host's heap");
    report_say(report, site, "%s of %zu bytes runs past the end of %s", words_for_access(site), size, buffer.text);
    report_end(report, "pass a size of at most %zu bytes, or make room for more", room);
}

void found_overlap(const Access *write)
{
    Report *report = report_begin(RULE_BAD_COPY, write->site);
    if (!report)
        return;
    report_say(report, write->site, "the source and destination of a copy overlap in %s",
               words_for_region(write->region, NULL).text);
    report_end(report, "copy through a second buffer: a GPU moves the bytes in no fixed order");
}

void found_unwritten_result(const Access *read, ptrdiff_t offset)
{
    Report *report = report_begin(RULE_UNWRITTEN_RESULT, read->site);
    if (!report)
        return;
    report_say(report, read->site, "copy of uninitialised memory from %s", words_for_region(read->region, NULL).text);
    report_say(report, NULL, "nothing has written the bytes from %td on, or some of them", offset);
    words_note_region(report, read->region);
    report_end(report, "see that the grid covers every element, or copy only the part that was written");
}

void check_bad_free(const void *pointer)
{
    const Site *site = sites_caller();
    const Region *region = regions_find(pointer, NULL);
    Report *report = report_begin(RULE_BAD_FREE, site);
    if (!report)
        return;
    if (!region) {
        report_say(report, site, "free of a pointer that CUDA did not allocate");
    } else {
        const char *fault = region->freed              ? "second free of"
                            : pointer != region->start ? "free of a pointer into"
                                                       : "this call cannot free";
        report_say(report, site, "%s %s", fault, words_for_region(region, NULL).text);
        words_note_region(report, region);
        if (region->freed)
            report_say(report, region->freed, "it was first freed here");
    }
    report_end(report, "free each allocation once, by its own pointer and with the call that matches its allocator");
}

void found_wrong_free(const Site *site, const Region *region)
{
    Report *report = report_begin(RULE_BAD_FREE, site);
    if (!report)
        return;
    report_say(report, site, "the C library's free cannot free %s", words_for_region(region, NULL).text);
    words_note_region(report, region);
    report_end(report, "call %s instead", words_for_release(region));
}

void found_leak(const Region *region)
{
    Report *report = report_begin(RULE_LEAK, region->created);
    if (!report)
        return;
    report_say(report, region->created, "leak: %s of %zu byte%s is never freed", words_for_region(region, NULL).text,
               region->size, plural(region->size));
    report_end(report, "call %s after its last use", words_for_release(region));
}
