#include "runtime/schedule/joining.h"

#include "runtime/os/os.h"

enum {
    WINS_TO_LEAD = 2, /* one win may only mean that its batch had less to do */
    MARGIN_PERCENT = 5,
    REST_AFTER_CHANGE = 8,
    LONGEST_REST = 64,
};

static void judge(Joining *joining, uint64_t trial)
{
    bool has_won = trial * (100 + MARGIN_PERCENT) < joining->to_beat * 100;
    joining->wins = has_won ? joining->wins + 1 : 0;
    joining->rest = has_won ? 0 : (uint32_t)least(2 * (uint64_t)joining->rest + 1, LONGEST_REST);
    if (joining->wins == WINS_TO_LEAD) {
        joining->leader = joining->challenger;
        joining->wins = 0;
    }
}

static void start_trial(Joining *joining, uint64_t leaders_time)
{
    if (!joining->wins) {
        do
            joining->challenger = (joining->challenger + 1) % JOIN_DELAY_COUNT;
        while (joining->challenger == joining->leader);
    }
    joining->to_beat = leaders_time;
    joining->is_trial = true;
}

JoinDelay joining_next_batch(Joining *joining, uint64_t now)
{
    uint64_t taken = now - joining->since;
    joining->since = now;
    if (joining->is_trial) {
        judge(joining, taken);
        joining->is_trial = false;
        joining->rested = 0;
        return joining->leader;
    }
    /* The program has gone on to other work, or the system has moved its threads. */
    if (2 * most(taken, joining->to_beat) > 3 * least(taken, joining->to_beat))
        joining->rest = (uint32_t)least(joining->rest, REST_AFTER_CHANGE);
    if (joining->rested++ >= joining->rest)
        start_trial(joining, taken);
    return joining->is_trial ? joining->challenger : joining->leader;
}
