#include "runtime/check/findings.h"
#include "runtime/check/words.h"

#include <string.h>

/* Races */

typedef struct {
    const Operation *operation;
    Record record;
    const Site *site;
} Side;

static const Site *recorded_site(const Operation *operation, uint16_t number)
{
    if (operation->work.kind == WORK_LAUNCH)
        return &operation->sites[number];
    return operation->work.kind == WORK_TRANSFER ? operation->call : sites_of_host_number(number);
}

static bool is_host(const Side *side) { return side->operation->work.kind == WORK_NOTHING; }

static bool writes(const Side *side) { return side->record & RECORD_WRITES; }

/* A report stands at the access that the programmer meant to come second. */
static bool is_second(const Side *side, const Side *other)
{
    if (side->operation != other->operation)
        return is_host(side) || (!is_host(other) && side->operation->serial > other->operation->serial);
    const Site *site = side->site, *other_site = other->site;
    bool is_users = site->file && !site_has(site, WARPCC_SITE_IN_LIBRARY);
    if (!site->file || is_users != (other_site->file && !site_has(other_site, WARPCC_SITE_IN_LIBRARY)))
        return is_users;
    if (!other_site->file || strcmp(site->file, other_site->file) != 0)
        return !writes(side);
    return site->facts.line != other_site->facts.line ? site->facts.line > other_site->facts.line : writes(side);
}

/* Returns the other side's operation, for the caller to release, or NULL if it has been forgotten. */
static Operation *find_sides(const Conflict *race, Side *first, Side *second)
{
    Operation *operation = race->access->operation;
    if (operation_made(operation, race->other))
        operation->holders++;
    else if (!(operation = order_find(race->other)))
        return NULL;
    Side own = {race->access->operation, race->own, race->access->site};
    Side other = {operation, race->other, recorded_site(operation, race->other_site)};
    *first = is_second(&own, &other) ? other : own;
    *second = is_second(&own, &other) ? own : other;
    return operation;
}

/* One fix orders a line after all earlier uses of its variable, and one habit explains all of a kernel's lockstep. */
static Cause cause_of(const Conflict *race, const Side *first, const Side *second)
{
    if (race->kind == RACE_LOCKSTEP)
        return (Cause){RULE_FRAGILE_RACE, (uintptr_t)first->operation->work.launch.kernel};
    Rule rule = race->kind >= RACE_SAME_VALUE ? RULE_FRAGILE_RACE : is_host(second) ? RULE_UNSYNCHRONISED : RULE_RACE;
    return (Cause){rule, second->site->line_key, (uintptr_t)race->access->region->created};
}

bool race_is_reported(const Conflict *race)
{
    Side first, second;
    Operation *operation = find_sides(race, &first, &second);
    bool is_known = !operation || report_is_known(cause_of(race, &first, &second));
    operation_release(operation);
    return is_known;
}

static const char *headline_of(const Conflict *race, const Side *first, const Side *second)
{
    if (is_host(second))
        return writes(second) ? "host write before the stream is synchronised, in"
                              : "host read before the stream is synchronised, in";
    switch (race->kind) {
    case RACE_SCOPE: return "data race between blocks through an atomic of block scope, on";
    case RACE_SAME_VALUE: return "two writers race to store the same value in";
    case RACE_LOCKSTEP: return "the lanes of a warp rely on running in lockstep to share";
    case RACE_VOLATILE: return "volatile accesses race on";
    default: break;
    }
    if (first->operation != second->operation)
        return operations_share_graph(first->operation, second->operation) ? "data race between a graph's nodes on"
                                                                           : "data race between streams on";
    if (!records_share(first->record, second->record, RECORD_BLOCK))
        return "data race between blocks on";
    return records_share(first->record, second->record, RECORD_WARP) ? "data race within a warp on"
                                                                     : "data race between warps on";
}

static const char *help_for(const Conflict *race, const Side *first, const Side *second)
{
    if (is_host(second))
        return "call cudaStreamSynchronize or cudaDeviceSynchronize before the host uses this memory";
    if (first->operation != second->operation && operations_share_graph(first->operation, second->operation))
        return "make the second node depend on the first; in a capture, join their streams with an event";
    if (first->operation != second->operation)
        return "put both in one stream, or make the second wait with cudaEventRecord and cudaStreamWaitEvent";
    if (race->kind == RACE_SCOPE)
        return "use an atomic of device scope, such as atomicAdd in place of atomicAdd_block";
    if (race->kind == RACE_LOCKSTEP)
        return "put __syncwarp() between the accesses: since Volta, lanes may run apart";
    if (race->kind == RACE_SAME_VALUE || (first->site == second->site && writes(first)))
        return "let one thread write it, give each its own element, or update it with an atomic such as atomicAdd";
    if (records_share(first->record, second->record, RECORD_BLOCK) && first->site->line_key != second->site->line_key)
        return records_share(first->record, second->record, RECORD_WARP)
                   ? "put __syncthreads() between the two accesses, or __syncwarp() if only one warp shares the data"
                   : "put __syncthreads() between the two accesses";
    if (first->site->line_key == second->site->line_key)
        return records_share(first->record, second->record, RECORD_BLOCK)
                   ? "use an atomic such as atomicAdd, or read into a variable and call __syncthreads() before writing"
                   : "use an atomic such as atomicAdd, or write the results to a second array";
    return "blocks run in any order: use two kernels, or call __threadfence() after the first access and then set an "
           "atomic flag that the second waits for";
}

static void note_side(Report *report, const Conflict *race, const Side *side, const Site *place, const char *remark)
{
    const Access *access = race->access;
    const char *start = access->thread || access->size <= 2 * sizeof(uint64_t) ? access->address : race->word;
    size_t size = start == access->address ? access->size : CELL_BYTES;
    report_say(report, place, "%s %s %s%s", words_for_actor(side->operation, side->record).text,
               record_manner(side->record) >= MANNER_ATOMIC && writes(side) ? "atomically updated"
                                                                            : words_for_deed(writes(side)),
               words_for_part(access->region, start - access->region->start, size).text, remark);
}

static bool is_libraries_own(const Conflict *race, const Side *first, const Side *second)
{
    const Region *region = race->access->region;
    return race->kind >= RACE_SAME_VALUE &&
           ((region->kind == REGION_SHARED && !*region->created->name) ||
            (site_has(first->site, WARPCC_SITE_IN_LIBRARY) && site_has(second->site, WARPCC_SITE_IN_LIBRARY)));
}

void found_race(const Conflict *race)
{
    Side first, second;
    Operation *operation = find_sides(race, &first, &second);
    Report *report = operation && !is_libraries_own(race, &first, &second)
                         ? report_begin_cause(cause_of(race, &first, &second))
                         : NULL;
    if (operation && race->kind < RACE_SAME_VALUE) {
        report_racing_line(first.site);
        report_racing_line(second.site);
    }
    if (report) {
        report_say(report, second.site, "%s %s", headline_of(race, &first, &second),
                   words_for_region(race->access->region, second.site).text);
        note_side(report, race, &second, NULL, "");
        note_side(report, race, &first, first.site, " here, and nothing orders the two");
        if (first.operation != second.operation && first.operation->work.kind == WORK_LAUNCH)
            report_say(report, first.operation->call, "that kernel was launched here");
        words_note_launch(report, second.operation);
        report_end(report, "%s", help_for(race, &first, &second));
    }
    operation_release(operation);
}

/* Barriers */

static const char barrier_help[] = "move the barrier out of the branch or loop, so that every thread reaches it";

static void report_divergence(const char *how, const CheckedThread *waiter, const Site *site,
                              const CheckedThread *other, const char *deed, const Site *other_site)
{
    Report *report = report_begin(RULE_BARRIER, site);
    if (!report)
        return;
    report_say(report, site, "divergent barrier: %s", how);
    report_say(report, NULL, "%s waits here", words_for_thread(waiter).text);
    report_say(report, other_site, "%s %s", words_for_thread(other).text, deed);
    words_note_launch(report, waiter->block->operation);
    report_end(report, "%s", barrier_help);
}

void found_two_barriers(const CheckedThread *a, const Site *a_site, const CheckedThread *b, const Site *b_site)
{
    /* The earlier is the one that some thread has skipped. */
    if (b_site->facts.line < a_site->facts.line) {
        found_two_barriers(b, b_site, a, a_site);
        return;
    }
    report_divergence("the threads of a block wait at different barriers", a, a_site, b,
                      a_site->line_key == b_site->line_key ? "waits here too, but came by another call"
                                                           : "waits at this one",
                      b_site);
}

void found_two_trips(const CheckedThread *a, const CheckedThread *b, const Site *site)
{
    report_divergence("some threads of a block skip it on a trip round its loop", a, site, b,
                      "waits here too, but on another trip", NULL);
}

void found_skipped_barrier(const CheckedThread *waiter, const Site *site, const CheckedThread *skipper,
                           const Site *write)
{
    report_divergence("some threads of a block skip it and go on working", waiter, site, skipper,
                      "skipped the barrier, and went on here", write);
}

void found_endless_spin(const char *where)
{
    Report *report = report_begin(RULE_DEADLOCK, &unknown_site);
    if (!report)
        return;
    report->is_printed = true;
    report_say(report, NULL, "%s: threads spin on shared memory that no thread of the block can still change", where);
    report_end(report, "see that the thread which should end the wait gets there");
}

/* Warp operations */

static Report *begin_mask_report(const CheckedThread *thread, const Site *site, uint32_t mask, const char *fault)
{
    Report *report = report_begin(RULE_WARP_MASK, site);
    if (report) {
        report_say(report, site, "wrong mask in a warp operation: %s", fault);
        report_say(report, NULL, "%s, which is lane %u, passed mask 0x%08x", words_for_thread(thread).text,
                   thread_rank(thread) % WARPCC_WARP_SIZE, mask);
        words_note_launch(report, thread->block->operation);
    }
    return report;
}

static void end_mask_report(Report *report)
{
    report_end(report, "name exactly the lanes that make the call; __ballot_sync before the branch finds them");
}

void found_lane_not_in_mask(const CheckedThread *thread, const Site *site, uint32_t mask)
{
    Report *report = begin_mask_report(thread, site, mask, "it leaves out a lane that makes the call");
    if (report)
        end_mask_report(report);
}

void found_two_masks(const CheckedThread *thread, const CheckedThread *other)
{
    Report *report =
        begin_mask_report(thread, thread->meeting.site, thread->meeting.mask, "the lanes that it names disagree on it");
    if (!report)
        return;
    report_say(report, other->meeting.site, "lane %u passed mask 0x%08x", thread_rank(other) % WARPCC_WARP_SIZE,
               other->meeting.mask);
    end_mask_report(report);
}

void found_absent_lane(const CheckedThread *thread, const CheckedThread *absent, const Site *write)
{
    Report *report = begin_mask_report(thread, thread->meeting.site, thread->meeting.mask,
                                       "it names lanes that skip the call and go on working");
    if (!report)
        return;
    report_say(report, write, "lane %u skipped the call, and went on here", thread_rank(absent) % WARPCC_WARP_SIZE);
    end_mask_report(report);
}

void found_stuck_warp(const CheckedThread *thread)
{
    Report *report = begin_mask_report(thread, thread->meeting.site, thread->meeting.mask,
                                       "it names lanes that wait elsewhere, and so can never come");
    if (!report)
        return;
    report->is_printed = true;
    end_mask_report(report);
}
