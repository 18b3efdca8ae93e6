/* poisson.h: tables of Poisson's cumulative distribution, in which one integer finds one value. */
#ifndef WARPCC_CURAND_POISSON_H
#define WARPCC_CURAND_POISSON_H

#include <curand.h>
#include <stdbool.h>

static inline bool poisson_accepts(double lambda) { return lambda > 0 && lambda <= 400000; }

size_t poisson_table_bytes(double lambda);
curandDiscreteDistribution_t poisson_table(double lambda, void *memory);

#endif
