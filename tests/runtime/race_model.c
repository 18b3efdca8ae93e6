/* The race between a kernel's rivals, against a clock that only their made-up work moves. */
#include "runtime/engine/race.h"
#include "runtime/os/os.h"

#include <stdio.h>

enum { BLOCKS = 160, LAUNCHES = 200, MOST_PERCENT = 130 };

typedef enum { EVEN, RISING, PARTLY_EMPTY, PROFILE_COUNT } Profile;

static const uint64_t paces[][WARPCC_MAX_RIVALS] = {{1, 2, 20}, {1, 50, 50}, {2, 1, 8}, {8, 3, 1}, {50, 3, 1}};
static const uint64_t *pace;
static uint64_t work[BLOCKS], now, work_done;
static uint32_t next_block;

uint64_t os_nanoseconds(void) { return now; }

static void run_at(uint64_t slowness, uint32_t count)
{
    for (; count; count--, next_block++) {
        now += slowness * work[next_block];
        work_done += work[next_block];
    }
}

#define RIVAL(number)                                                                                                  \
    static void rival_##number(WarpccBlock *block, uint32_t count)                                                     \
    {                                                                                                                  \
        (void)block;                                                                                                   \
        run_at(pace[number], count);                                                                                   \
    }
RIVAL(0)
RIVAL(1)
RIVAL(2)

/* The time of all the launches, as a percentage of what the fastest rival alone would take. */
static uint64_t percent_of_best(Profile profile, uint64_t usual)
{
    static const WarpccVariant rivals[] = {{.run = rival_0}, {.run = rival_1}, {.run = rival_2}};
    for (uint32_t i = 0, noise = 1; i < BLOCKS; i++, noise = noise * 1664525 + 1013904223) {
        uint64_t shares[] = {[EVEN] = 8, [RISING] = i / 10, [PARTLY_EMPTY] = noise >> 31 ? noise >> 20 & 31 : 0};
        work[i] = 100 + usual * shares[profile] / 8;
    }
    Race races[RACE_SLOTS] = {0};
    now = work_done = 0;
    for (int launch = 0; launch < LAUNCHES; launch++) {
        Race *race = race_enter(races, rivals, WARPCC_MAX_RIVALS);
        for (next_block = 0; next_block < BLOCKS;)
            race_run(race, NULL, (BLOCKS - next_block + 3) / 4);
    }
    return 100 * now / work_done;
}

int main(void)
{
    int failures = 0;
    for (size_t field = 0; field < sizeof paces / sizeof *paces; field++) {
        pace = paces[field];
        for (Profile profile = 0; profile < PROFILE_COUNT; profile++) {
            for (uint64_t usual = MICROSECONDS; usual <= MILLISECONDS; usual *= 10) {
                int percent = (int)percent_of_best(profile, usual);
                if (percent > MOST_PERCENT)
                    printf("field %zu, profile %d, blocks of %d ns: %d%%\n", field, profile, (int)usual, percent);
                failures += percent > MOST_PERCENT;
            }
        }
    }
    return failures != 0;
}
