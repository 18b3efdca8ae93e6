#include "table.h"

#include <math.h>
#include <stdio.h>

static bool has_peers(const Rules *rules) { return rules->prefixes[RUNTIME_INTEL] || rules->prefixes[RUNTIME_POCL]; }

void table_name(const char *name) { printf("%-24s", name); }

void table_time(double seconds)
{
    if (isnan(seconds))
        printf("%11s", "-");
    else if (seconds < 1e-4)
        printf("%8.2f µs", seconds * 1e6);
    else
        printf("%8.2f ms", seconds * 1e3);
}

void table_ratio(double peer, double warpcc)
{
    if (isnan(peer / warpcc))
        printf("%8s", "");
    else
        printf("%7.2f×", peer / warpcc);
}

void table_heading(const Rules *rules, const char *title)
{
    putchar('\n');
    table_name(title);
    printf("%11s%11s", "build", runtime_names[RUNTIME_WARPCC]);
    for (Runtime peer = RUNTIME_INTEL; peer < RUNTIME_COUNT; peer++)
        if (rules->prefixes[peer])
            printf("%11s%8s", runtime_names[peer], "");
    if (has_peers(rules))
        printf("%11s", "best peer");
    putchar('\n');
}

void table_row(const Rules *rules, const char *name, const Outcome *outcome)
{
    double warpcc = outcome->at_defaults[RUNTIME_WARPCC];
    table_name(name);
    table_time(outcome->build);
    table_time(warpcc);
    for (Runtime peer = RUNTIME_INTEL; peer < RUNTIME_COUNT; peer++) {
        if (rules->prefixes[peer]) {
            table_time(outcome->at_defaults[peer]);
            table_ratio(outcome->at_defaults[peer], warpcc);
        }
    }
    if (has_peers(rules)) {
        table_time(outcome->best_peer);
        table_ratio(outcome->best_peer, warpcc);
        printf("  %s", outcome->best_label);
    }
    putchar('\n');
}

static bool is_complete(const Rules *rules, const Outcome *outcome)
{
    for (Runtime runtime = 0; runtime < RUNTIME_COUNT; runtime++)
        if ((runtime == RUNTIME_WARPCC || rules->prefixes[runtime]) && isnan(outcome->at_defaults[runtime]))
            return false;
    return true;
}

void table_means(const Rules *rules, const Outcome *outcomes, size_t count)
{
    int complete = 0;
    for (size_t i = 0; i < count; i++)
        complete += is_complete(rules, &outcomes[i]);
    if (complete < 2)
        return;

    Outcome mean = {1, {1, 1, 1, 1}, 1, ""};
    double power = 1.0 / complete;
    for (size_t i = 0; i < count; i++) {
        if (!is_complete(rules, &outcomes[i]))
            continue;
        mean.build *= pow(outcomes[i].build, power);
        mean.best_peer *= pow(outcomes[i].best_peer, power);
        for (Runtime runtime = 0; runtime < RUNTIME_COUNT; runtime++)
            mean.at_defaults[runtime] *= pow(outcomes[i].at_defaults[runtime], power);
    }
    char name[64];
    snprintf(name, sizeof name, "geometric mean of %d", complete);
    table_row(rules, name, &mean);
}
