/* warp.c: shuffles, votes, match and reduce, from the ballot and shuffle primitives.
 * No primitive here sits under a branch or in a loop that stays one: all lanes make the same calls. */
#include "lane.h"

void NVVM(bar_warp_sync)(uint32_t mask) { __warpcc_sync_warp(mask); }
uint32_t NVVM(activemask)(void) { return __warpcc_active_mask(); }

/* Shuffles. PTX's `control` holds in bits 8 to 12 the lane bits that name a segment, and in bits 0 to 4 the last lane
 * of a segment that may be read. A lane whose source lies beyond that keeps its own value. */

static uint32_t in_own_segment(uint32_t lane, uint32_t offset, uint32_t control)
{
    uint32_t segment_bits = control >> 8 & 31;
    return (lane & segment_bits) | (offset & 31 & ~segment_bits);
}

static uint32_t unless_beyond(uint32_t lane, uint32_t source, uint32_t control)
{
    return source <= in_own_segment(lane, control, control) ? source : lane;
}

static uint32_t source_idx(uint32_t lane, uint32_t offset, uint32_t control)
{
    bool every_lane_readable = (control & 31) == 31; /* constant in practice, and then spares the comparison */
    uint32_t source = in_own_segment(lane, offset, control);
    uint32_t checked = unless_beyond(lane, source, control);
    return every_lane_readable ? source : checked;
}

static uint32_t source_down(uint32_t lane, uint32_t delta, uint32_t control)
{
    return unless_beyond(lane, lane + delta, control);
}
static uint32_t source_bfly(uint32_t lane, uint32_t flip, uint32_t control)
{
    return unless_beyond(lane, lane ^ flip, control);
}

static uint32_t source_up(uint32_t lane, uint32_t delta, uint32_t control)
{
    return lane >= in_own_segment(lane, control, control) + delta ? lane - delta : lane;
}

/* Whether the source is within reach, which PTX can ask for beside the value. */
#define REACHES(mode, holds)                                                                                           \
    bool __warpcc_shuffle_reaches_##mode(uint32_t operand, uint32_t control)                                           \
    {                                                                                                                  \
        uint32_t lane = lane_index(), offset = operand & 31, limit = in_own_segment(lane, control, control);           \
        return holds;                                                                                                  \
    }

REACHES(idx, in_own_segment(lane, offset, control) <= limit)
REACHES(up, lane >= limit + offset)
REACHES(down, lane + offset <= limit)
REACHES(bfly, (lane ^ offset) <= limit)

/* The forms without a mask, from before CUDA 9, involve whichever lanes are active. */
#define SHUFFLE(mode, suffix, Type)                                                                                    \
    Type NVVM(shfl_sync_##mode##_##suffix)(uint32_t mask, Type value, uint32_t operand, uint32_t control)              \
    {                                                                                                                  \
        union {                                                                                                        \
            Type value;                                                                                                \
            uint32_t bits;                                                                                             \
        } word = {value};                                                                                              \
        word.bits = __warpcc_shuffle(mask, word.bits, source_##mode(lane_index(), operand & 31, control));             \
        return word.value;                                                                                             \
    }                                                                                                                  \
    Type NVVM(shfl_##mode##_##suffix)(Type value, uint32_t operand, uint32_t control)                                  \
    {                                                                                                                  \
        return NVVM(shfl_sync_##mode##_##suffix)(__warpcc_active_mask(), value, operand, control);                     \
    }
#define SHUFFLES(mode) SHUFFLE(mode, i32, uint32_t) SHUFFLE(mode, f32, float)

SHUFFLES(idx)
SHUFFLES(up)
SHUFFLES(down)
SHUFFLES(bfly)

/* Votes */

#define VOTE(Result, name, outcome)                                                                                    \
    Result NVVM(vote_##name##_sync)(uint32_t mask, bool vote) { return outcome; }                                      \
    Result NVVM(vote_##name)(bool vote) { return NVVM(vote_##name##_sync)(__warpcc_active_mask(), vote); }

static bool unanimous(uint32_t mask, bool vote)
{
    uint32_t ayes = __warpcc_ballot(mask, vote);
    uint32_t noes = __warpcc_ballot(mask, !vote);
    return ayes == 0 || noes == 0;
}

VOTE(uint32_t, ballot, __warpcc_ballot(mask, vote))
VOTE(bool, any, __warpcc_ballot(mask, vote) != 0)
VOTE(bool, all, __warpcc_ballot(mask, !vote) == 0)
VOTE(bool, uni, unanimous(mask, vote))

/* Match */

uint32_t NVVM(match_any_sync_i32)(uint32_t mask, uint32_t value)
{
    uint32_t equal = 0;
#pragma clang loop unroll(full)
    for (uint32_t lane = 0; lane < WARPCC_WARP_SIZE; lane++)
        equal |= (uint32_t)(__warpcc_shuffle(mask, value, lane) == value) << lane;
    return equal & lanes_present(mask);
}

uint32_t NVVM(match_any_sync_i64)(uint32_t mask, uint64_t value)
{
    uint32_t low = NVVM(match_any_sync_i32)(mask, (uint32_t)value);
    return low & NVVM(match_any_sync_i32)(mask, (uint32_t)(value >> 32));
}

/* The lanes that took part if all hold the same value, else 0. */
uint32_t __warpcc_match_all(uint32_t mask, uint64_t value)
{
    uint32_t lanes = lanes_present(mask);
    uint32_t first = __builtin_ctzg(lanes, 0);
    uint64_t low = __warpcc_shuffle(mask, (uint32_t)value, first);
    uint64_t high = __warpcc_shuffle(mask, (uint32_t)(value >> 32), first);
    return __warpcc_ballot(mask, (high << 32 | low) != value) == 0 ? lanes : 0;
}

/* Reduce: a butterfly that works for any set of lanes. After each step all lanes of an aligned group hold that group's
 * result, so any one that is present can speak for it. */
static inline __attribute__((always_inline)) uint32_t reduce(uint32_t value, uint32_t mask,
                                                             uint32_t combine(uint32_t, uint32_t))
{
    uint32_t lanes = lanes_present(mask);
#pragma clang loop unroll(full)
    for (uint32_t size = 1; size < WARPCC_WARP_SIZE; size *= 2) {
        uint32_t other_group = lanes & ((1U << size) - 1) << ((lane_index() ^ size) & -size);
        uint32_t other = __warpcc_shuffle(mask, value, __builtin_ctzg(other_group, 0));
        value = other_group ? combine(value, other) : value;
    }
    return value;
}

#define REDUCE(name, combined)                                                                                         \
    static uint32_t combine_##name(uint32_t a, uint32_t b) { return combined; }                                        \
    uint32_t NVVM(redux_sync_##name)(uint32_t value, uint32_t mask) { return reduce(value, mask, combine_##name); }

REDUCE(add, a + b)
REDUCE(and, (a & b))
REDUCE(or, a | b)
REDUCE(xor, a ^ b)
REDUCE(umin, a < b ? a : b)
REDUCE(umax, a > b ? a : b)
REDUCE(min, (int32_t)a < (int32_t)b ? a : b)
REDUCE(max, (int32_t)a > (int32_t)b ? a : b)
