#include "checked.h"

#include "table.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const double mebibyte = 1 << 20;

static Cost measure(Arena *arena, const Rules *rules, const char *flag, const char *source, const char *name)
{
    Rules own = *rules;
    own.warpcc_flag = flag;
    return contest_cost(arena, &own, source, name);
}

size_t checked_run(Arena *arena, const Rules *rules, bool (*is_chosen)(const char *name), bool *failed)
{
    glob_t sources = {0};
    glob(SOURCE_FOLDER "/bench/kernels/*.cu", 0, NULL, &sources);
    size_t count = 0;
    double logarithms = 0, worst = 0;
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        const char *source = sources.gl_pathv[i], *file = basename(source);
        const char *name = arena_format(arena, "check-%.*s", (int)(strlen(file) - strlen(".cu")), file);
        if (!is_chosen(name))
            continue;
        if (count++ == 0) {
            putchar('\n');
            table_name("--check");
            printf("%11s%11s%8s%14s%12s\n", "thread", "checked", "", "device", "with shadow");
        }
        Cost plain = measure(arena, rules, "--engine=thread", source, name);
        Cost checked = measure(arena, rules, "--check", source, name);
        double ratio = checked.seconds / plain.seconds;
        *failed |= isnan(ratio);
        logarithms += log(ratio);
        worst = fmax(worst, ratio);
        table_name(name);
        table_time(plain.seconds);
        table_time(checked.seconds);
        printf("%7.1fx%10.1f MiB%11.1fx\n", ratio, plain.device_bytes / mebibyte,
               1 + (checked.peak_bytes - plain.peak_bytes) / plain.device_bytes);
    }
    globfree(&sources);
    if (count > 1)
        printf("time: geometric mean %.1fx, worst %.1fx\n", exp(logarithms / (double)count), worst);
    return count;
}
