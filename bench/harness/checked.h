/* checked.h: what --check costs each kernel, in time beside the thread engine and in memory beside its device memory.
 */
#ifndef BENCH_CHECKED_H
#define BENCH_CHECKED_H

#include "contest.h"

/* Runs the benchmarks that `is_chosen` accepts under the name check-KERNEL, and returns their number. */
size_t checked_run(Arena *arena, const Rules *rules, bool (*is_chosen)(const char *name), bool *failed);

#endif
