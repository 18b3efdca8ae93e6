/* warp.h: decides which lanes of a warp go on next, as __warpcc_sync describes. It knows nothing of stacks. */
#ifndef WARPCC_RUNTIME_WARP_H
#define WARPCC_RUNTIME_WARP_H

#include "abi/warpcc_abi.h"

#include <stdbool.h>

enum { MAX_WARPS = WARPCC_MAX_BLOCK_THREADS / WARPCC_WARP_SIZE };

#define FOR_LANES(lane, set)                                                                                           \
    for (uint32_t lane##_rest = (set), lane; lane##_rest && (lane = (uint32_t)__builtin_ctz(lane##_rest), true);       \
         lane##_rest &= lane##_rest - 1)

/* Sets of lanes are masks. A live lane that is in none of the other sets has stopped, and could go on. */
typedef struct {
    uint32_t live;
    uint32_t going;      /* let go, and yet to run */
    uint32_t at_barrier; /* stopped with WARPCC_SYNC_BLOCK */
    uint32_t meeting;    /* waiting for the other lanes in their mask */
    uint32_t deferred;   /* have looped for long enough, and let others go first */

    uint32_t trips;    /* weighted, since lanes were last deferred or left a loop */
    uint32_t looping;  /* the lanes that made all those trips */
    uint32_t overtook; /* the lanes that could go on when others were deferred */
    bool spun;         /* set when lanes are deferred */

    /* Where and why each lane stopped. A lower place is further behind. */
    uint64_t place[WARPCC_WARP_SIZE];
    uint8_t kind[WARPCC_WARP_SIZE];
    uint32_t mask[WARPCC_WARP_SIZE], value[WARPCC_WARP_SIZE], source[WARPCC_WARP_SIZE];
    uint32_t result[WARPCC_WARP_SIZE];
} Warp;

typedef enum {
    WARP_GOES,   /* `going` is not empty */
    WARP_PAUSES, /* it could go on, but has had its turn */
    WARP_RESTS,  /* every live lane, if any, is at the barrier */
    WARP_STUCK,  /* lanes wait for lanes that can never come */
} WarpState;

/* Lets `lane_count` new lanes go. */
void warp_start(Warp *warp, uint32_t lane_count);
/* Called when no lane is going or running. */
WarpState warp_choose(Warp *warp);

static inline uint32_t warp_position(const Warp *warp, uint32_t lane) { return (uint32_t)warp->place[lane]; }

/* `depth` is how much of its stack the lane uses. */
static inline void warp_stop(Warp *warp, uint32_t lane, WarpccSyncKind kind, uint32_t depth, uint32_t position,
                             uint32_t mask, uint32_t value, uint32_t source)
{
    warp->place[lane] = (uint64_t)~depth << 32 | position;
    warp->kind[lane] = (uint8_t)kind;
    if (kind == WARPCC_SYNC_BLOCK) {
        warp->at_barrier |= 1U << lane;
    } else if (kind >= WARPCC_SYNC_WARP) {
        warp->meeting |= 1U << lane;
        warp->mask[lane] = mask | 1U << lane;
        warp->value[lane] = value;
        warp->source[lane] = source;
    }
}

#endif
