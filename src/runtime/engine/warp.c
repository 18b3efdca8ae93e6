#include "runtime/engine/warp.h"

/* Lanes are deferred after 4,096 trips round a loop, or 4 round one that seems to wait. */
enum { TRIP_ALLOWANCE = 4096, WAIT_WEIGHT = 1024 };

void warp_start(Warp *warp, uint32_t lane_count)
{
    warp->live = warp->going = warp->looping = UINT32_MAX >> (WARPCC_WARP_SIZE - lane_count);
    warp->at_barrier = warp->meeting = warp->deferred = warp->trips = warp->overtook = 0;
    warp->spun = false;
}

/* Gives results to `served`, who have met the lanes in `group`. */
static void serve(Warp *warp, uint32_t served, uint32_t group, WarpccSyncKind kind)
{
    if (kind == WARPCC_SYNC_BALLOT) {
        uint32_t votes = 0;
        FOR_LANES (lane, group)
            votes |= (uint32_t)(warp->value[lane] != 0) << lane;
        FOR_LANES (lane, served)
            warp->result[lane] = votes;
    } else if (kind == WARPCC_SYNC_SHUFFLE) {
        FOR_LANES (lane, served)
            warp->result[lane] = group >> warp->source[lane] & 1 ? warp->value[warp->source[lane]] : 0;
    }
    warp->meeting &= ~served;
}

/* Ends every meeting that is complete. On a GPU only lanes with equal masks meet, which keeps a whole warp's shuffle
 * apart from one that half of it does first. Programs that break this rule get their way once nothing else can go. */
static void hold_meetings(Warp *warp, bool need_equal_masks)
{
    uint32_t present = warp->meeting;
    for (uint32_t left = present; left;) {
        uint32_t leader = (uint32_t)__builtin_ctz(left);
        uint32_t group = warp->mask[leader] & warp->live, alike = 0, equal = 0;
        FOR_LANES (lane, present & group) {
            bool same_kind = warp->kind[lane] == warp->kind[leader];
            alike |= (uint32_t)same_kind << lane;
            equal |= (uint32_t)(same_kind && (warp->mask[lane] & warp->live) == group) << lane;
        }
        if ((need_equal_masks ? equal : alike) == group)
            serve(warp, equal, group, warp->kind[leader]);
        left &= ~equal;
    }
}

static uint32_t could_go(const Warp *warp) { return warp->live & ~(warp->at_barrier | warp->meeting | warp->deferred); }

static uint32_t furthest_behind(const Warp *warp, uint32_t lanes)
{
    uint64_t place = UINT64_MAX;
    uint32_t group = 0;
    FOR_LANES (lane, lanes) {
        if (warp->place[lane] < place) {
            place = warp->place[lane];
            group = 0;
        }
        group |= (uint32_t)(warp->place[lane] == place) << lane;
    }
    return group;
}

/* Counts a trip round a loop. Lanes leaving the loop are progress, which earns the others a new allowance. */
static bool has_looped_enough(Warp *warp, uint32_t group, WarpccSyncKind kind)
{
    if (warp->looping & ~group && warp->looping & group) {
        warp->looping &= group;
        warp->trips = 0;
    }
    warp->trips += kind == WARPCC_SYNC_WAIT ? WAIT_WEIGHT : 1;
    if (warp->trips <= TRIP_ALLOWANCE)
        return false;
    warp->trips = 0;
    warp->looping = warp->live;
    return true;
}

/* Returns whether the deferred lanes should try again at once: if lanes that overtook them have since ended or
 * reached the barrier, they may have released a lock. */
static bool recall_deferred(Warp *warp)
{
    bool progress = warp->overtook & (~warp->live | warp->at_barrier);
    warp->deferred = warp->overtook = 0;
    return progress;
}

WarpState warp_choose(Warp *warp)
{
    hold_meetings(warp, true);
    for (;;) {
        if (!could_go(warp) && warp->deferred && !recall_deferred(warp))
            return WARP_PAUSES;
        if (!could_go(warp))
            hold_meetings(warp, false);
        if (!could_go(warp))
            return warp->meeting ? WARP_STUCK : WARP_RESTS;

        uint32_t group = furthest_behind(warp, could_go(warp));
        WarpccSyncKind kind = warp->kind[__builtin_ctz(group)];
        if ((kind == WARPCC_SYNC_LOOP || kind == WARPCC_SYNC_WAIT) && has_looped_enough(warp, group, kind)) {
            warp->deferred |= group;
            warp->overtook |= could_go(warp);
            warp->spun = true;
            continue;
        }
        if (kind == WARPCC_SYNC_ACTIVE_MASK)
            FOR_LANES (lane, group)
                warp->result[lane] = group;
        warp->going = group;
        return WARP_GOES;
    }
}
