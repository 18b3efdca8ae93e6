/* clock.h: timing, for the harness and the workers. */
#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

#include <stddef.h>

double clock_seconds(void);
/* Sorts `samples`. */
double clock_median(double *samples, size_t count);

#endif
