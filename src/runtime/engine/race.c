#include "runtime/engine/race.h"

#include "runtime/os/os.h"

#define SHORTEST_STINT (25 * MICROSECONDS) /* below this, cold caches decide */

enum {
    WINS_TO_LEAD = 3, /* one win may only mean that its blocks had less to do */
    MARGIN_PERCENT = 3,
    FIRST_TRIAL_BLOCKS = 8,
    MAX_RATIO = 32, /* beyond it, the worker has more likely been descheduled */
    MAX_STINT = 1 << 16,
    /* A loser rests for between these many times what its stint took. */
    SHORTEST_REST = 16,
    LONGEST_REST = 512,
};

Race *race_enter(Race races[RACE_SLOTS], const WarpccVariant *rivals, uint32_t rival_count, uint64_t share)
{
    Race *race = &races[(uintptr_t)rivals / sizeof *rivals % RACE_SLOTS];
    if (race->rivals == rivals && race->rival_count == rival_count)
        return race;
    *race = (Race){rivals, rival_count, .stint = 1};
    /* Later rivals are longer shots, and none is tried before there is enough work to make up for a loss. */
    for (uint64_t i = 0; i < rival_count; i++) {
        uint64_t price = FIRST_TRIAL_BLOCKS * i * i;
        race->due[i].block = share >= price ? 0 : price;
    }
    return race;
}

/* A loser may only have met heavier blocks, so a large loss is believed step by step. */
static void retire(Race *race, uint32_t loser, uint64_t its_time, uint64_t winners_time)
{
    uint64_t *rest = &race->due[loser].rest;
    *rest = *rest ? least(2 * *rest, LONGEST_REST) : SHORTEST_REST;
    uint64_t believed = least(its_time, least(2 * *rest / SHORTEST_REST, MAX_RATIO) * winners_time);
    race->due[loser].block = race->blocks + *rest * race->stint * believed / (winners_time ? winners_time : 1);
    race->wins = 0;
}

static void judge(Race *race)
{
    uint64_t leader = race->nanoseconds[0], challenger = race->nanoseconds[1];
    uint64_t shortest = least(leader, challenger);
    if (shortest < SHORTEST_STINT && race->stint < MAX_STINT) {
        race->stint = (uint32_t)least(2 * SHORTEST_STINT * race->stint / (shortest ? shortest : 1), MAX_STINT);
        race->due[race->challenger].block = race->blocks + (uint64_t)FIRST_TRIAL_BLOCKS * race->stint;
        return;
    }
    if (challenger * (100 + MARGIN_PERCENT) > leader * 100) {
        retire(race, race->challenger, challenger, leader);
    } else if (++race->wins == WINS_TO_LEAD) {
        race->due[race->challenger].rest = 0;
        retire(race, race->leader, leader, challenger);
        race->leader = race->challenger;
    }
    if (shortest > 8 * SHORTEST_STINT)
        race->stint = (race->stint + 1) / 2;
}

static uint32_t next_challenger(const Race *race)
{
    uint32_t next = race->leader ? 0 : 1;
    for (uint32_t i = next + 1; i < race->rival_count && i < WARPCC_MAX_RIVALS; i++)
        if (i != race->leader && race->due[i].block < race->due[next].block)
            next = i;
    return next;
}

static uint32_t run_trial(Race *race, WarpccBlock *block, uint32_t count)
{
    /* The side that goes first warms the cache for the other, so they take turns at it. */
    bool is_second = race->left <= race->stint;
    bool is_challenger = is_second != (race->wins % 2 == 1);
    count = (uint32_t)least(count, is_second ? race->left : race->left - race->stint);
    uint64_t start = os_nanoseconds();
    race->rivals[is_challenger ? race->challenger : race->leader].run(block, count);
    race->nanoseconds[is_challenger] += os_nanoseconds() - start;
    race->blocks += count;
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
    uint64_t due = race->due[race->challenger].block;
    if (race->blocks >= due) {
        race->left = 2 * race->stint;
        race->nanoseconds[0] = race->nanoseconds[1] = 0;
        return run_trial(race, block, count);
    }
    count = (uint32_t)least(count, due - race->blocks);
    race->rivals[race->leader].run(block, count);
    race->blocks += count;
    return count;
}
