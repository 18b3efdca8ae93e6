/* The benchmark harness: kernels and overheads beside the peers, then build and start-up times. */
#include "../worker/clock.h"
#include "checked.h"
#include "contest.h"
#include "process.h"
#include "support/list.h"
#include "table.h"

#include <err.h>
#include <fnmatch.h>
#include <getopt.h>
#include <glob.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] = "usage: run [OPTION]... [PATTERN]...\n"
                            "Times the benchmarks whose names match a shell pattern, or all of them.\n"
                            "  --intel=PREFIX   beside Intel's OpenCL CPU runtime, from this conda environment\n"
                            "  --pocl=PREFIX    beside PoCL, likewise\n"
                            "  --all-settings   find the best of the peers' settings for each benchmark\n"
                            "  --avx2           hold every runtime to AVX2\n"
                            "  --rounds=N       turns that each contender takes (5)\n"
                            "  --flag=FLAG      one more argument for warpcc, such as --remarks\n";

enum { BUILD_SAMPLES = 3, START_SAMPLES = 51 };

static Arena arena;
static Rules rules = {.rounds = 5};
static char **patterns;
static bool failed;

static void parse_arguments(int argc, char **argv)
{
    static const struct option options[] = {
        {"intel", required_argument, NULL, RUNTIME_INTEL},
        {"pocl", required_argument, NULL, RUNTIME_POCL},
        {"all-settings", no_argument, NULL, 's'},
        {"avx2", no_argument, NULL, 'a'},
        {"rounds", required_argument, NULL, 'r'},
        {"flag", required_argument, NULL, 'f'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        switch (option) {
        case RUNTIME_INTEL:
        case RUNTIME_POCL: rules.prefixes[option] = optarg; break;
        case 's': rules.all_settings = true; break;
        case 'a': rules.avx2 = true; break;
        case 'r': rules.rounds = (int)strtol(optarg, NULL, 10); break;
        case 'f': rules.warpcc_flag = optarg; break;
        case 'h': fputs(usage, stdout); exit(0);
        default: fputs(usage, stderr); exit(2);
        }
    }
    if (rules.rounds < 1)
        errx(2, "--rounds takes a number from 1 up");
    patterns = argv + optind;
}

static bool is_chosen(const char *name)
{
    for (char **pattern = patterns; *pattern; pattern++)
        if (fnmatch(*pattern, name, 0) == 0)
            return true;
    return !*patterns;
}

/* Returns how many benchmarks of bench/FOLDER were chosen. */
static size_t run_folder(const char *folder, const Rules *its_rules, bool with_means)
{
    glob_t sources;
    if (glob(arena_format(&arena, "%s/bench/%s/*.cu", SOURCE_FOLDER, folder), 0, NULL, &sources) != 0)
        errx(2, "there is nothing in %s/bench/%s", SOURCE_FOLDER, folder);
    LIST(Outcome) outcomes = {0};
    for (char **source = sources.gl_pathv; *source; source++) {
        const char *file = basename(*source);
        const char *name = arena_format(&arena, "%.*s", (int)(strlen(file) - strlen(".cu")), file);
        if (!is_chosen(name))
            continue;
        if (outcomes.count == 0)
            table_heading(its_rules, folder);
        Outcome outcome = contest_run(&arena, its_rules, *source, name);
        failed |= isnan(outcome.at_defaults[RUNTIME_WARPCC]);
        table_row(its_rules, name, &outcome);
        LIST_PUSH(&arena, &outcomes, outcome);
    }
    globfree(&sources);
    if (with_means)
        table_means(its_rules, outcomes.items, outcomes.count);
    return outcomes.count;
}

/* The nvcc column is empty where there is none on PATH. `step` is -c, or -link for a whole program. */
static void compare_builds(const char *file, const char *step, const char *output)
{
    const char *source = arena_format(&arena, "%s/%s", SOURCE_FOLDER, file);
    const char *compilers[] = {"nvcc", BUILD_FOLDER "/bin/warpcc"};
    double times[] = {NAN, NAN};
    for (int i = 0; i < 2 * BUILD_SAMPLES; i++) {
        const char *command[] = {compilers[i % 2], "-arch=sm_80", step, source, "-o", output, NULL};
        times[i % 2] = fmin(times[i % 2], process_time(command));
    }
    failed |= isnan(times[1]);
    table_name(basename(source));
    table_time(times[1]);
    table_time(times[0]);
    table_ratio(times[0], times[1]);
    putchar('\n');
}

static void run_builds(void)
{
    const char *program = BUILD_FOLDER "/bench/example";
    putchar('\n');
    table_name("builds");
    printf("%11s%11s\n", "warpcc", "nvcc");
    compare_builds("bench/builds/many-kernels.cu", "-c", program);
    compare_builds("bench/thrust/thrust-sort.cu", "-c", program);
    compare_builds("examples/raymarch.cu", "-link", program);
    compare_builds("examples/hello.cu", "-link", program);

    double runs[START_SAMPLES];
    for (int i = 0; i < START_SAMPLES; i++) {
        runs[i] = process_time((const char *[]){program, NULL});
        failed |= isnan(runs[i]);
    }
    table_name("run hello");
    table_time(clock_median(runs, START_SAMPLES));
    putchar('\n');
}

int main(int argc, char **argv)
{
    parse_arguments(argc, argv);
    signal(SIGPIPE, SIG_IGN); /* a worker that dies is a failed row */
    setvbuf(stdout, NULL, _IOLBF, 0);

    Rules alone = rules;
    alone.prefixes[RUNTIME_INTEL] = alone.prefixes[RUNTIME_POCL] = NULL;
    Rules beside_openmp = alone;
    beside_openmp.prefixes[RUNTIME_OPENMP] = BUILD_FOLDER "/lib/warpcc";
    size_t chosen = run_folder("kernels", &rules, true);
    chosen += run_folder("overheads", &rules, false);
    chosen += run_folder("services", &alone, false);
    chosen += run_folder("thrust", &beside_openmp, true);
    chosen += checked_run(&arena, &alone, is_chosen, &failed);
    if (is_chosen("builds"))
        run_builds();
    else if (chosen == 0)
        errx(2, "no benchmark has such a name");
    arena_free(&arena);
    return failed;
}
