/* contest.h: one benchmark, timed on every contender.
 *
 * Runtimes read their settings once and keep threads spinning, so each contender gets a worker process of its own
 * (worker/worker.h). The workers take turns, round after round, so that a change in the machine's load meets all. */
#ifndef BENCH_CONTEST_H
#define BENCH_CONTEST_H

#include "support/arena.h"

#include <stdbool.h>

typedef enum { RUNTIME_WARPCC, RUNTIME_INTEL, RUNTIME_POCL, RUNTIME_OPENMP, RUNTIME_COUNT } Runtime;

extern const char *const runtime_names[RUNTIME_COUNT];

typedef struct {
    const char *prefixes[RUNTIME_COUNT]; /* where each peer is installed, or NULL to leave it out */
    const char *warpcc_flag;             /* or NULL */
    bool all_settings, avx2;
    int rounds;
} Rules;

/* Times are seconds, from the best round. NaN stands for a failure, a wrong result or a runtime that was left out. */
typedef struct {
    double build;
    double at_defaults[RUNTIME_COUNT];
    double best_peer;
    const char *best_label;
} Outcome;

Outcome contest_run(Arena *arena, const Rules *rules, const char *source, const char *name);

/* Of warpcc alone. The time is NaN after a failure. */
typedef struct {
    double seconds, device_bytes, peak_bytes;
} Cost;

Cost contest_cost(Arena *arena, const Rules *rules, const char *source, const char *name);

#endif
