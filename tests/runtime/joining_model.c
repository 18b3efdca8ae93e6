/* The choice of helpers' delay, against a clock that only made-up launches move. */
#include "runtime/schedule/joining.h"

#include <stdio.h>

enum { BATCHES = 300, MOST_PERCENT = 120 };

/* What a batch takes under each delay, in one phase of a program after another. The least is always 100. */
static const uint64_t phases[][JOIN_DELAY_COUNT] = {
    {200, 180, 100}, {140, 100, 170}, {100, 300, 100}, {250, 250, 100}, {100, 130, 200}, {100, 100, 100},
};

int main(void)
{
    Joining joining = {0};
    JoinDelay delay = JOIN_SOON;
    uint64_t now = 1;
    uint32_t noise = 1;
    for (size_t phase = 0; phase < sizeof phases / sizeof *phases; phase++) {
        uint64_t scale = phase % 2 ? 50 : 10, total = 0;
        for (int batch = 0; batch < BATCHES; batch++) {
            noise = noise * 1664525 + 1013904223;
            total += phases[phase][delay];
            now += phases[phase][delay] * scale * (100 + (noise >> 29));
            delay = joining_next_batch(&joining, now);
        }
        printf("phase %zu: %d%% of the best delay's time\n", phase, (int)(total / BATCHES));
        if (total / BATCHES > MOST_PERCENT)
            return 1;
    }
    return 0;
}
