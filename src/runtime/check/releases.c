#include "runtime/check/releases.h"

#include "runtime/check/report.h"
#include "runtime/engine/warp.h"
#include "runtime/os/os.h"

#include <stdlib.h>

enum { FLAG_BITS = 12, MOMENT_SHIFT = BLOCK_SHIFT - CLOCK_SHIFT };

/* Each step is a moment and the clock that was released then. All steps before the latest are merged into one, with
 * the first moment and the last clock. */
typedef struct {
    _Atomic uint64_t earlier, latest;
} History;

typedef struct {
    History all, lanes[WARPCC_WARP_SIZE];
} WarpReleases;

struct Releases {
    History all;
    _Atomic(WarpReleases *) warps[MAX_WARPS];
};

static _Atomic uint64_t now;
/* Flags that share an entry count as one. */
static _Atomic uint64_t published[1 << FLAG_BITS];

uint64_t releases_now(void) { return now; }

uint64_t releases_next_moment(void) { return ++now; }

static uint64_t extend(History *history, uint32_t clock)
{
    uint64_t latest = history->latest, earlier = history->earlier;
    if (clock > (latest & LAST_CLOCK)) {
        history->earlier = earlier ? (earlier & ~(uint64_t)LAST_CLOCK) | (latest & LAST_CLOCK) : latest;
        history->latest = latest = releases_next_moment() << MOMENT_SHIFT | clock;
    }
    return clock ? latest >> MOMENT_SHIFT : 0;
}

uint64_t releases_add(_Atomic(Releases *) *releases, uint32_t rank, Coverage coverage)
{
    if (!*releases)
        *releases = check_allocate(sizeof(Releases));
    uint64_t moment = extend(&(*releases)->all, coverage.block);
    if (coverage.warp <= coverage.block && coverage.thread <= coverage.block)
        return moment;
    _Atomic(WarpReleases *) *warp = &(*releases)->warps[rank / WARPCC_WARP_SIZE];
    if (!*warp)
        *warp = check_allocate(sizeof(WarpReleases));
    moment = most(moment, extend(&(*warp)->all, coverage.warp));
    return most(moment, extend(&(*warp)->lanes[rank % WARPCC_WARP_SIZE], coverage.thread));
}

void releases_publish(const char *flag, size_t size, uint64_t moment)
{
    for (const char *word = word_of(flag); word < flag + size; word += CELL_BYTES) {
        _Atomic uint64_t *entry = &published[hash_of_word(word, FLAG_BITS)];
        for (uint64_t old = *entry; old < moment && !atomic_compare_exchange_weak(entry, &old, moment);) {
        }
    }
}

uint64_t releases_published(const char *flag, size_t size)
{
    uint64_t moment = 0;
    for (const char *word = word_of(flag); word < flag + size; word += CELL_BYTES)
        moment = most(moment, published[hash_of_word(word, FLAG_BITS)]);
    return moment;
}

static bool step_covers(uint64_t step, uint32_t clock, uint64_t horizon)
{
    return clock <= (step & LAST_CLOCK) && step >> MOMENT_SHIFT <= horizon;
}

/* Reads in the order opposite to extend's writes, so that no step is missed. */
static bool covers(const History *history, uint32_t clock, uint64_t horizon)
{
    return step_covers(history->latest, clock, horizon) || step_covers(history->earlier, clock, horizon);
}

bool releases_cover(const Releases *releases, Record access, uint64_t horizon)
{
    if (!releases)
        return false;
    uint32_t clock = record_clock(access), rank = record_rank(access);
    if (covers(&releases->all, clock, horizon))
        return true;
    const WarpReleases *warp = releases->warps[rank / WARPCC_WARP_SIZE];
    return warp &&
           (covers(&warp->all, clock, horizon) || covers(&warp->lanes[rank % WARPCC_WARP_SIZE], clock, horizon));
}

void releases_destroy(Releases *releases)
{
    for (int i = 0; releases && i < MAX_WARPS; i++)
        free(releases->warps[i]);
    free(releases);
}
