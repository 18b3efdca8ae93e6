#include "runtime/engine/race.h"

#include "runtime/os/os.h"

#define SHORTEST_STINT (25 * MICROSECONDS) /* below this, cold caches decide */

enum {
    WINS_TO_LEAD = 3, /* one win may only mean that its blocks had less to do */
    MARGIN_PERCENT = 3,
    FIRST_TRIAL_BLOCKS = 4,
    FIRST_TRIAL_STINTS = 4,
    MAX_RATIO = 128, /* beyond it, the worker has more likely been descheduled */
    MAX_STINT = 1 << 16,
    /* A loser rests for between these many times what its trials took. */
    SHORTEST_REST = 16,
    LONGEST_REST = 512,
};

Race *race_enter(Race races[RACE_SLOTS], const WarpccVariant *rivals, uint32_t rival_count)
{
    Race *race = &races[(uintptr_t)rivals / sizeof *rivals % RACE_SLOTS];
    if (race->rivals == rivals && race->rival_count == rival_count)
        return race;
    *race = (Race){rivals, rival_count, .stint = 1};
    /* Later rivals are longer shots, and none is tried before there is enough work to make up for a loss. */
    for (uint64_t i = 0; i < rival_count; i++)
        race->due[i].nanoseconds = FIRST_TRIAL_STINTS * SHORTEST_STINT * i * i;
    return race;
}

static void retire(Race *race, uint32_t loser, uint64_t its_time, uint64_t winners_time)
{
    uint64_t *rest = &race->due[loser].rest;
    *rest = *rest ? least(2 * *rest, LONGEST_REST) : SHORTEST_REST;
    uint64_t believed = least(its_time, MAX_RATIO * (winners_time + SHORTEST_STINT));
    race->due[loser].nanoseconds = race->nanoseconds + *rest * believed;
    race->total = (RaceTimes){0};
    race->wins = 0;
}

/* Blocks differ in their work and some have none, so stints grow by small steps and times are summed, not counted. */
static void judge(Race *race)
{
    RaceTimes trial = race->trial;
    uint64_t longest = trial.leader > trial.challenger ? trial.leader : trial.challenger;
    if (longest < SHORTEST_STINT && race->stint < MAX_STINT) {
        race->stint *= 2;
        return;
    }
    if (longest > 4 * SHORTEST_STINT)
        race->stint = (race->stint + 1) / 2;
    RaceTimes total = {race->total.leader + trial.leader, race->total.challenger + trial.challenger};
    race->total = total;
    if (total.challenger * (100 + MARGIN_PERCENT) > total.leader * 100) {
        retire(race, race->challenger, total.challenger, total.leader);
    } else if (++race->wins == WINS_TO_LEAD) {
        race->due[race->challenger].rest = 0;
        retire(race, race->leader, total.leader, total.challenger);
        race->leader = race->challenger;
    }
}

static uint32_t next_challenger(const Race *race)
{
    uint32_t next = race->leader ? 0 : 1;
    for (uint32_t i = next + 1; i < race->rival_count && i < WARPCC_MAX_RIVALS; i++)
        if (i != race->leader && race->due[i].nanoseconds < race->due[next].nanoseconds)
            next = i;
    return next;
}

static uint64_t run_timed(Race *race, uint32_t rival, WarpccBlock *block, uint32_t count)
{
    uint64_t start = os_nanoseconds();
    race->rivals[rival].run(block, count);
    uint64_t taken = os_nanoseconds() - start;
    race->nanoseconds += taken;
    race->blocks += count;
    return taken;
}

static uint32_t run_trial(Race *race, WarpccBlock *block, uint32_t count)
{
    /* The side that goes first warms the cache for the other, so they take turns at it. */
    bool is_second = race->left <= race->stint;
    count = (uint32_t)least(count, is_second ? race->left : race->left - race->stint);
    if (is_second != (race->wins % 2 == 1))
        race->trial.challenger += run_timed(race, race->challenger, block, count);
    else
        race->trial.leader += run_timed(race, race->leader, block, count);
    race->left -= count;
    if (!race->left)
        judge(race);
    return count;
}

uint32_t race_run(Race *race, WarpccBlock *block, uint32_t count)
{
    if (race->left)
        return run_trial(race, block, count);
    if (!race->wins)
        race->challenger = next_challenger(race);
    if (race->blocks >= FIRST_TRIAL_BLOCKS && race->nanoseconds >= race->due[race->challenger].nanoseconds) {
        if (race->rivals[race->leader].spans_blocks || race->rivals[race->challenger].spans_blocks)
            race->stint = (uint32_t)round_up(race->stint, WARPCC_SPANNED_BLOCKS);
        race->left = 2 * race->stint;
        race->trial = (RaceTimes){0};
        return run_trial(race, block, count);
    }
    count = (uint32_t)least(count, 1 + race->blocks / 2); /* so that no trial is long overdue */
    run_timed(race, race->leader, block, count);
    return count;
}
