/* prefetch.h: fetches ahead for the accesses that a CPU's own prefetcher serves badly.
 *
 * That follows a few long streams. It loses the many short ones of a tile, and it idles while a kernel with barriers
 * computes between a burst of loads and a burst of stores. So such an access asks for the lines of its next turn. */
#ifndef WARPCC_PREFETCH_H
#define WARPCC_PREFETCH_H

#include "kernel/vector/gang.h"

/* Writes the prefetches, if any pay, that go with a load or store. */
void prefetch_ahead(Gang *gang, Value access);
/* The same for one part of a load whose lanes are likely to lie `stride` bytes apart from `first` on. */
void prefetch_guessed(Gang *gang, Value load, Value first, int64_t stride);
void prefetch_line(Ir *ir, Value address, bool for_writing);

#endif
