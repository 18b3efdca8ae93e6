#include "runtime/schedule/claims.h"

#include "abi/warpcc_abi.h"
#include "runtime/os/os.h"
#include "runtime/state/settings.h"

/* A run is this part of what is left of its share. */
enum { RUN_DIVISOR = 4 };
/* A share that takes less is not worth dividing. */
#define SHORT_SHARE (1 * MICROSECONDS)

static _Thread_local uint32_t home;

void claims_deal(Claims *claims, uint64_t units, ClaimPolicy policy)
{
    uint32_t count = policy == CLAIM_IN_ORDER ? 1 : (uint32_t)least(units, settings()->cores);
    uint64_t each = units / count, larger = units % count, first = 0;
    for (uint32_t i = 0; i < count; i++) {
        atomic_store_explicit(&claims->shares[i].next, first, memory_order_relaxed);
        claims->shares[i].end = first += each + (i < larger);
    }
    claims->share_count = count;
    claims->policy = policy;
}

static bool is_in_runs(ClaimPolicy policy) { return policy == CLAIM_RUNS || policy == CLAIM_SPANS; }

static bool is_untouched(const Claims *claims, uint32_t share)
{
    uint64_t first = share ? claims->shares[share - 1].end : 0;
    return atomic_load_explicit(&claims->shares[share].next, memory_order_relaxed) == first;
}

Claimant claims_enter(const Claims *claims)
{
    /* A thread that finds its share begun moves for good, so threads soon settle on different ones. */
    uint32_t count = claims->share_count, share = home % count;
    for (uint32_t tried = 0; tried < count && !is_untouched(claims, share); tried++)
        share = (share + 1) % count;
    if (share != home % count)
        home = share;
    bool is_timed = count > 1 && is_in_runs(claims->policy);
    return (Claimant){
        .claims = claims, .share = share, .shares_left = count, .entered = is_timed ? os_nanoseconds() : 0};
}

static uint64_t run_length(const Claimant *claimant, uint64_t left)
{
    ClaimPolicy policy = claimant->claims->policy;
    if (claimant->is_hasty || !is_in_runs(policy))
        return claimant->is_hasty ? left : 1;
    uint64_t length = (left - 1) / RUN_DIVISOR + 1, span = WARPCC_SPANNED_BLOCKS;
    return policy == CLAIM_SPANS && left >= 2 * span ? round_up(length, span) : length;
}

bool claims_next(Claimant *claimant)
{
    const Claims *claims = claimant->claims;
    if (claimant->entered && claimant->count) {
        claimant->is_hasty = (os_nanoseconds() - claimant->entered) * RUN_DIVISOR < SHORT_SHARE;
        claimant->entered = 0;
    }
    for (; claimant->shares_left; claimant->shares_left--) {
        Share *share = &claims->shares[claimant->share];
        uint64_t next = atomic_load_explicit(&share->next, memory_order_relaxed);
        while (next < share->end) {
            uint64_t count = run_length(claimant, share->end - next);
            if (atomic_compare_exchange_weak(&share->next, &next, next + count)) {
                claimant->first = next;
                claimant->count = count;
                return true;
            }
        }
        claimant->share = (claimant->share + 1) % claims->share_count;
    }
    return false;
}

uint32_t claims_home(void) { return home; }
