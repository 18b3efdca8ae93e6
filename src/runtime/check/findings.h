/* findings.h: the words of each report. A cause that has been reported costs only a lookup. */
#ifndef WARPCC_RUNTIME_FINDINGS_H
#define WARPCC_RUNTIME_FINDINGS_H

#include "runtime/check/races.h"
#include "runtime/check/report.h"

/* In findings_memory.c. An offset counts from the start of the region. */

void found_outside(const CheckedThread *thread, const Site *site, const Region *region, ptrdiff_t offset, size_t size);
void found_bad_index(const CheckedThread *thread, const Site *site, int64_t index, uint64_t count);
void found_freed(const CheckedThread *thread, const Site *site, const Region *region, ptrdiff_t offset, size_t size);
void found_misaligned(const CheckedThread *thread, const Site *site, const Region *region, ptrdiff_t offset,
                      size_t size, size_t alignment);
void found_wild_pointer(const CheckedThread *thread, const Site *site, const void *address, size_t size);
void found_undefined(const CheckedThread *thread, WarpccOrigin origin);
void found_bad_heap_free(const CheckedThread *thread, const Site *site);
/* `place` is the user's line for `site`. */
void found_host_access(const Site *place, const Site *site, const Region *region, ptrdiff_t offset, size_t size);
void found_host_overrun(const Site *place, const Site *site, const Region *region, ptrdiff_t offset, size_t size);
void found_stand_in(const Site *site);
void found_wrong_free(const Site *site, const Region *region);
void found_small_host_buffer(const Site *site, size_t room, size_t size);
void found_overlap(const Access *write);
void found_unwritten_result(const Access *read, ptrdiff_t offset);
void found_leak(const Region *region);

/* In findings_order.c. */

typedef enum {
    RACE_NONE,
    RACE_DATA,
    RACE_SCOPE, /* between atomics of which one is for its block alone */
    /* These only warn. */
    RACE_SAME_VALUE,
    RACE_LOCKSTEP, /* volatile, within a warp */
    RACE_VOLATILE, /* between warps, in a kernel that never waits for a flag */
} RaceKind;

typedef struct {
    const Access *access;
    const char *word;
    Record own, other;
    uint16_t other_site;
    RaceKind kind;
} Conflict;

bool race_is_reported(const Conflict *race);
void found_race(const Conflict *race);
void found_two_barriers(const CheckedThread *a, const Site *a_site, const CheckedThread *b, const Site *b_site);
void found_two_trips(const CheckedThread *a, const CheckedThread *b, const Site *site);
void found_skipped_barrier(const CheckedThread *waiter, const Site *site, const CheckedThread *skipper,
                           const Site *write);
void found_lane_not_in_mask(const CheckedThread *thread, const Site *site, uint32_t mask);
void found_endless_spin(const char *where);
/* For these, `thread` is in a warp operation. */
void found_two_masks(const CheckedThread *thread, const CheckedThread *other);
void found_absent_lane(const CheckedThread *thread, const CheckedThread *absent, const Site *write);
void found_stuck_warp(const CheckedThread *thread);

#endif
