/* table.h: prints outcomes as they come. A ratio is a peer's time over warpcc's, so above 1 warpcc is faster. */
#ifndef BENCH_TABLE_H
#define BENCH_TABLE_H

#include "contest.h"

void table_heading(const Rules *rules, const char *title);
void table_row(const Rules *rules, const char *name, const Outcome *outcome);
/* Geometric means, over the benchmarks that every runtime finished. */
void table_means(const Rules *rules, const Outcome *outcomes, size_t count);

/* The cells of a row. */
void table_name(const char *name);
void table_time(double seconds);
void table_ratio(double peer, double warpcc);

#endif
